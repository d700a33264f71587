import { Dices, Fence, FilePlus, Focus, FolderOpen, LandPlot, Play, Save, Square } from 'lucide-react';
import { call } from '../../state/bridge.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld, standsIn } from '../../state/world.ts';
import {
  changeLayout,
  lookAtCourse,
  newCourse,
  openCourseFile,
  randomSeed,
  saveCourse,
  standHere,
  writePoles,
} from './course-actions.ts';
import { usePicked } from './course-state.ts';
import { isRiding, startRiding, stopRiding } from './riding.ts';

const COURSE_FILES = { name: 'Courses', extensions: ['json'] };

function isShown(): boolean {
  return isInMode('course') && currentWork().course !== null;
}

function onCourse(group: string, label: string, icon: Command['icon'], run: Command['run']): Command {
  return { label, icon, menu: ['Course', group], isEnabled: isShown, run };
}

/** In the table these come before the gate's, so that in Course mode the keys that they share act on the course. */
export const COURSE_COMMANDS = {
  newCourse: {
    label: 'New course',
    icon: FilePlus,
    menu: ['Course', 'file'],
    isEnabled: () => currentWorld() !== null || currentWork().course !== null,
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
  saveCourse: { ...onCourse('file', 'Save the course', Save, () => saveCourse()), keys: ['Mod+S'] },
  saveCourseAs: {
    ...onCourse('file', 'Save the course as…', Save, () => saveCourse(true)),
    keys: ['Mod+Shift+S'],
  },
  ride: {
    ...onCourse('ride', 'Ride the course', Play, () => startRiding(currentWork().course!)),
    keys: ['Space'],
  },
  stopRiding: {
    ...onCourse('ride', 'Stop riding', Square, stopRiding),
    keys: ['Escape'],
    isEnabled: isRiding,
  },
  dropStart: {
    ...onCourse('layout', 'Pick another start', undefined, () => usePicked.setState({ start: null })),
    keys: ['Escape'],
    isEnabled: () => isInMode('course') && usePicked.getState().start !== null,
  },
  shuffleCourse: onCourse('layout', 'Shuffle the gates', Dices, () =>
    changeLayout('Shuffle the gates', { seed: randomSeed() }),
  ),
  frameCourse: {
    ...onCourse('layout', 'Look at the course', Focus, () => lookAtCourse(currentWork().course!)),
    keys: ['F'],
  },
  standCourse: {
    ...onCourse('world', 'Stand the course on this terrain', LandPlot, () =>
      standHere('Stand on the terrain', currentWork().course!),
    ),
    isEnabled: () => isShown() && currentWorld() !== null,
  },
  writePoles: {
    ...onCourse('world', 'Write the poles into the world', Fence, writePoles),
    isEnabled: () => isShown() && standsIn(currentWork().course!, currentWorld()),
  },
} satisfies Commands;
