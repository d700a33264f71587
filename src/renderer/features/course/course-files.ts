// Opening and saving .course.json files.
import { z } from 'zod';
import {
  COURSE_EXTENSION,
  courseSchema,
  parseCourse,
  serializeCourse,
  type Course,
} from '../../../core/course/course.ts';
import { call } from '../../state/bridge.ts';
import { mayDiscard } from '../../state/documents.ts';
import type { DocumentKind } from '../../state/feature.ts';
import { showMode } from '../../state/navigation.ts';
import { NEVER_SAVED, savedCopy, setSavedCopy } from '../../state/saved.ts';
import { currentGate, currentWork, resetWork } from '../../state/work.ts';
import { notify } from '../../ui/notices.ts';
import { lookAtCourse } from './course-actions.ts';
import { usePicked } from './course-state.ts';

const draftSchema = z.object({
  course: courseSchema.nullable().default(null),
  coursePath: z.string().nullable().default(null),
  isCourseSaved: z.boolean().default(false),
});

export const COURSE_DOCUMENT: DocumentKind = {
  name: 'course',
  describeUnsaved: ({ work: { course }, saved }) =>
    course && course !== savedCopy('course', saved).value ? `the course “${course.name}”` : null,
  save: () => saveCourse(),
  toDraft({ work: { course }, saved }) {
    const { value, path } = savedCopy('course', saved);
    const fields: z.infer<typeof draftSchema> = { course, coursePath: path, isCourseSaved: course === value };
    return { fields, path };
  },
  fromDraft(fields) {
    const { course, coursePath, isCourseSaved } = draftSchema.parse(fields);
    if (!course) return;
    setSavedCopy('course', { value: isCourseSaved ? course : null, path: coursePath });
    // A gate that has come back keeps the view.
    if (currentGate()) resetWork({ ...currentWork(), course });
    else showCourse(course);
  },
};

export async function newCourse(): Promise<void> {
  if (!(await mayDiscard(['course']))) return;
  setSavedCopy('course', NEVER_SAVED);
  showCourse(null);
}

export async function openCourseFile(path: string): Promise<void> {
  const course = parseCourse(await call('readText', path), path);
  if (!(await mayDiscard(['course']))) return;
  setSavedCopy('course', { value: course, path });
  showCourse(course);
}

function showCourse(course: Course | null): void {
  // Undo must not bring back another course, which Save would then write to this one's file.
  if (course !== currentWork().course) resetWork({ ...currentWork(), course });
  usePicked.setState({ start: null, gate: 0 });
  if (course) lookAtCourse(course, false);
  showMode('course');
}

export async function saveCourse(asks: boolean = false): Promise<void> {
  const course = currentWork().course!;
  const text = serializeCourse(course);
  let { path } = savedCopy('course');
  if (!asks && path) await call('saveJson', { path, text });
  else
    path = await call('saveAs', {
      title: 'Save the course',
      name: course.name,
      extension: COURSE_EXTENSION,
      content: text,
    });
  if (!path) return;
  setSavedCopy('course', { value: course, path });
  notify('success', `Saved “${course.name}” to ${path}.`);
}
