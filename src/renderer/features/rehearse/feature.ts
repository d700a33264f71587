// Rehearse mode: players, fire and sieges played against the gate, and the settings that they try out.
import { Swords } from 'lucide-react';
import type { Feature } from '../../state/feature.ts';
import { BehaviourSections } from './behaviour-sections.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { RehearsalDock } from './rehearsal-dock.tsx';
import { RehearsalPanel } from './rehearsal-panel.tsx';
import { RehearsalScene } from './rehearsal-scene.tsx';
import { forgetLostFile, openScenarioFile, SCENARIO_DOCUMENT } from './scenario-files.ts';
import { useStage, type Stage } from './scenario-state.ts';

export const REHEARSE_FEATURE: Feature<{ stage: Stage }> = {
  stores: { stage: useStage },
  commands: REHEARSAL_COMMANDS,
  mode: {
    id: 'rehearse',
    label: 'Rehearse',
    icon: Swords,
    Scene: RehearsalScene,
    Panel: RehearsalPanel,
    Dock: RehearsalDock,
  },
  slots: { gateSettings: BehaviourSections },
  document: SCENARIO_DOCUMENT,
  opens: { scenario: openScenarioFile },
  onHistoryChange: forgetLostFile,
};
