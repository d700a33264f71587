import { Dices, Fence, FilePlus, Focus, FolderOpen, LandPlot, Play, Save, Square } from 'lucide-react';
import type { Course } from '../../../core/course/course.ts';
import { hasWorld, type AppState } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { standsIn } from '../../state/world.ts';
import { changeLayout, lookAtCourse, randomSeed, standHere, writePoles } from './course-actions.ts';
import { newCourse, openCourseFile, saveCourse } from './course-files.ts';
import { usePicked, type Picked } from './course-state.ts';
import { startRiding, stopRiding, type RideSession } from './riding.ts';

const COURSE_FILES = { name: 'Courses', extensions: ['json'] };

export interface CourseStores {
  readonly picked: Picked;
  readonly riding: RideSession;
}

function isShown(state: AppState): boolean {
  return isInMode(state, 'course') && state.work.course !== null;
}

function onCourse(
  group: string,
  label: string,
  icon: Command['icon'],
  run: (course: Course) => unknown,
): Command {
  return { label, icon, menu: ['Course', group], isEnabled: isShown, run: ({ work }) => run(work.course!) };
}

export const COURSE_COMMANDS = {
  newCourse: {
    label: 'New course',
    icon: FilePlus,
    menu: ['Course', 'file'],
    isEnabled: ({ world, work }) => world !== null || work.course !== null,
    run: newCourse,
  },
  openCourse: {
    label: 'Open a course…',
    icon: FolderOpen,
    menu: ['Course', 'file'],
    async run() {
      const [path] = await call('choosePaths', {
        title: 'Open a course',
        pick: 'file',
        filter: COURSE_FILES,
      });
      if (path) await openCourseFile(path);
    },
  },
  saveCourse: {
    ...onCourse('file', 'Save the course', Save, () => saveCourse()),
    keys: ['Mod+S'],
    overrides: ['saveGate'],
  },
  saveCourseAs: {
    ...onCourse('file', 'Save the course as…', Save, () => saveCourse(true)),
    keys: ['Mod+Shift+S'],
    overrides: ['saveGateAs'],
  },
  ride: {
    ...onCourse('ride', 'Ride the course', Play, startRiding),
    keys: ['Space'],
  },
  stopRiding: {
    ...onCourse('ride', 'Stop riding', Square, stopRiding),
    keys: ['Escape'],
    overrides: ['dropStart', 'deselectPlayer', 'clearSelection', 'deselect'],
    isEnabled: ({ riding }) => riding.session !== null,
  },
  dropStart: {
    ...onCourse('layout', 'Pick another start', undefined, () => usePicked.setState({ start: null })),
    keys: ['Escape'],
    isEnabled: (state) => isInMode(state, 'course') && state.picked.start !== null,
  },
  shuffleCourse: onCourse('layout', 'Shuffle the gates', Dices, () =>
    changeLayout('Shuffle the gates', { seed: randomSeed() }),
  ),
  frameCourse: {
    ...onCourse('layout', 'Look at the course', Focus, (course) => lookAtCourse(course)),
    keys: ['F'],
    overrides: ['frameGate'],
  },
  standCourse: {
    ...onCourse('world', 'Stand the course on this terrain', LandPlot, (course) =>
      standHere('Stand on the terrain', course),
    ),
    isEnabled: (state) => isShown(state) && hasWorld(state),
  },
  writePoles: {
    ...onCourse('world', 'Write the poles into the world', Fence, writePoles),
    isEnabled: (state) => isShown(state) && standsIn(state.work.course!, state.world),
  },
} satisfies Commands<CourseStores>;
