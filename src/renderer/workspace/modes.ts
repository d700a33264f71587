// What the workspace can be used for. A mode brings its own part of the scene, side panel and dock.
import { Flag, Hammer, MousePointerClick, Play, Swords, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { CoursePanel } from '../course/course-panel.tsx';
import { CourseScene } from '../course/course-scene.tsx';
import { GatePanel } from '../gate/gate-panel.tsx';
import { RehearsalDock } from '../rehearsal/rehearsal-dock.tsx';
import { RehearsalPanel } from '../rehearsal/rehearsal-panel.tsx';
import { RehearsalScene } from '../rehearsal/rehearsal-scene.tsx';
import type { ModeId } from '../state/navigation.ts';
import { Timeline } from '../timeline/timeline.tsx';
import { CaptureScene } from '../tools/capture/capture-scene.tsx';
import { WizardPanel } from '../tools/capture/wizard-panel.tsx';
import { EditPanel } from '../tools/edit/edit-panel.tsx';
import { EditScene } from '../tools/edit/edit-scene.tsx';
import { MotionScene } from '../tools/motion/motion-scene.tsx';

export interface Mode {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly Scene: ComponentType;
  readonly Panel: ComponentType;
  readonly Dock?: ComponentType;
}

export const MODES: Record<ModeId, Mode> = {
  capture: {
    label: 'Capture',
    icon: MousePointerClick,
    Scene: CaptureScene,
    Panel: WizardPanel,
    Dock: Timeline,
  },
  animate: { label: 'Animate', icon: Play, Scene: MotionScene, Panel: GatePanel, Dock: Timeline },
  edit: { label: 'Edit', icon: Hammer, Scene: EditScene, Panel: EditPanel },
  rehearse: {
    label: 'Rehearse',
    icon: Swords,
    Scene: RehearsalScene,
    Panel: RehearsalPanel,
    Dock: RehearsalDock,
  },
  course: { label: 'Course', icon: Flag, Scene: CourseScene, Panel: CoursePanel },
};
