// Animate mode: the gate's panel, its timeline's commands, and saving it.
import { Play } from 'lucide-react';
import { openGateFile } from '../../actions/open-gates.ts';
import { Timeline } from '../../panels/timeline.tsx';
import type { Feature } from '../../state/feature.ts';
import { AnimateScene } from './animate-scene.tsx';
import { GATE_COMMANDS, type AnimateState } from './gate-commands.ts';
import { GATE_DOCUMENT } from './gate-document.ts';
import { GatePanel } from './gate-panel.tsx';
import { usePicking } from './picking.ts';
import { TIMELINE_COMMANDS } from './timeline-commands.ts';

export const ANIMATE_FEATURE: Feature<AnimateState> = {
  stores: { animate: usePicking },
  commands: { ...GATE_COMMANDS, ...TIMELINE_COMMANDS },
  mode: {
    id: 'animate',
    label: 'Animate',
    icon: Play,
    Scene: AnimateScene,
    Panel: GatePanel,
    Dock: Timeline,
  },
  document: GATE_DOCUMENT,
  opens: { gate: openGateFile },
};
