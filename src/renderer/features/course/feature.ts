// Course mode: laying out a slalom on the terrain, and riding it.
import { Flag } from 'lucide-react';
import type { Feature } from '../../state/feature.ts';
import { COURSE_COMMANDS, type CourseStores } from './course-commands.ts';
import { COURSE_DOCUMENT, openCourseFile } from './course-files.ts';
import { CoursePanel } from './course-panel.tsx';
import { CourseScene } from './course-scene.tsx';
import { usePicked } from './course-state.ts';
import { useSession } from './riding.ts';

export const COURSE_FEATURE: Feature<CourseStores> = {
  stores: { picked: usePicked, riding: useSession },
  commands: COURSE_COMMANDS,
  mode: { id: 'course', label: 'Course', icon: Flag, Scene: CourseScene, Panel: CoursePanel },
  document: COURSE_DOCUMENT,
  opens: { course: openCourseFile },
};
