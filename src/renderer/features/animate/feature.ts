// Animate mode: the gate's panel, its timeline's commands, and saving it.
import { Play } from 'lucide-react';
import { openGateFile } from '../../actions/gate-actions.ts';
import { MotionScene } from '../../panels/motion-scene.tsx';
import { Timeline } from '../../panels/timeline.tsx';
import type { Feature } from '../../state/feature.ts';
import { GATE_COMMANDS } from './gate-commands.ts';
import { GATE_DOCUMENT } from './gate-document.ts';
import { GatePanel } from './gate-panel.tsx';
import { TIMELINE_COMMANDS } from './timeline-commands.ts';

export const ANIMATE_FEATURE: Feature = {
  commands: { ...GATE_COMMANDS, ...TIMELINE_COMMANDS },
  mode: { id: 'animate', label: 'Animate', icon: Play, Scene: MotionScene, Panel: GatePanel, Dock: Timeline },
  document: GATE_DOCUMENT,
  opens: { gate: openGateFile },
};
