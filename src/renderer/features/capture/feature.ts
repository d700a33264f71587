// Capture mode: the wizard that turns a click into a gate, the finder, and Recapture.
import { MousePointerClick } from 'lucide-react';
import { stateOf } from '../../../core/base/history.ts';
import { Timeline } from '../../panels/timeline.tsx';
import type { Feature } from '../../state/feature.ts';
import { CAPTURE_COMMANDS } from './capture-commands.ts';
import { CaptureScene } from './capture-scene.tsx';
import { forgetSearch } from './find-gates.ts';
import { FINDER_COMMANDS } from './finder-commands.ts';
import { WizardPanel } from './wizard-panel.tsx';
import { resetWizard, useWizard, type WizardState } from './wizard-state.ts';

export const CAPTURE_FEATURE: Feature<{ wizard: WizardState }> = {
  stores: { wizard: useWizard },
  commands: { ...CAPTURE_COMMANDS, ...FINDER_COMMANDS },
  mode: {
    id: 'capture',
    label: 'Capture',
    icon: MousePointerClick,
    Scene: CaptureScene,
    Panel: WizardPanel,
    Dock: Timeline,
  },
  // A grid's corners and a search's results belong to the world that they were found in.
  onWorldChange() {
    resetWizard();
    forgetSearch();
  },
  onHistoryChange(history, before) {
    if (stateOf(before).wizard && !stateOf(history).wizard) resetWizard();
  },
};
