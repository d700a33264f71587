// All of a world's gates at once: the list beside the view, their labels in it, and the checks of each.
import { DoorClosed } from 'lucide-react';
import { stateOf } from '../../../core/base/history.ts';
import { goToGate } from '../../actions/open-gates.ts';
import { followLibrary } from '../../actions/world-gates.ts';
import type { Feature } from '../../state/feature.ts';
import { GatesInView } from './gates-in-view.tsx';
import { OUTLINER_COMMANDS } from './outliner-commands.ts';
import { Outliner } from './outliner.tsx';
import { checkInBackground } from './verdicts.ts';

export const OUTLINER_FEATURE: Feature = {
  commands: OUTLINER_COMMANDS,
  found: ({ work }) =>
    [...work.gates.values()].map(({ id, name }) => ({
      label: name,
      icon: DoorClosed,
      menu: ['Gate', 'open'],
      run: () => goToGate(id),
    })),
  slots: { besideView: Outliner, viewport: GatesInView },
  onWorldChange: () => void followLibrary(),
  onLibraryChange: () => void followLibrary(),
  onHistoryChange(history, before) {
    if (stateOf(history).gates === stateOf(before).gates) return;
    // A new history has only the gates that were opened into it.
    if (history.steps.length === 1 && history.steps[0] !== before.steps[0]) void followLibrary();
    checkInBackground();
  },
};
