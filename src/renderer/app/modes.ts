// What the workspace can be used for. A mode brings its own part of the scene, side panel and dock.
import { Flag, Hammer, MousePointerClick, Play, Swords, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { GatePanel } from '../features/animate/gate-panel.tsx';
import { CaptureScene } from '../features/capture/capture-scene.tsx';
import { WizardPanel } from '../features/capture/wizard-panel.tsx';
import { CoursePanel } from '../features/course/course-panel.tsx';
import { CourseScene } from '../features/course/course-scene.tsx';
import { EditPanel } from '../features/edit/edit-panel.tsx';
import { EditScene } from '../features/edit/edit-scene.tsx';
import { RehearsalDock } from '../features/rehearse/rehearsal-dock.tsx';
import { RehearsalPanel } from '../features/rehearse/rehearsal-panel.tsx';
import { RehearsalScene } from '../features/rehearse/rehearsal-scene.tsx';
import { MotionScene } from '../panels/motion-scene.tsx';
import { Timeline } from '../panels/timeline.tsx';
import type { ModeId } from '../state/navigation.ts';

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
