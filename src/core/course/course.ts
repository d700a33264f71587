// Slalom courses. Start with the document below, whose points are the game's: a block spans from x to x + 1.
// generate.ts lays out gates, ground.ts stands them on the terrain, ride.ts moves a rider, and run.ts judges the
// run.
import { z } from 'zod';
import { migrate, type Migration } from '../base/migrate.ts';
import { layOut, parseDocument, validate } from '../base/stored-json.ts';
import type { Vec3 } from '../blocks/position.ts';
import { MAX_COORDINATE } from '../blocks/schemas.ts';
import { OVERWORLD } from '../blocks/source-info.ts';
import { openObject } from '../gate/fields.ts';
import { laneOf } from './lane.ts';

export const COURSE_EXTENSION = '.course.json';
const COURSE_FORMAT = 'gatewright-course';

/** The first entry takes version 1 to version 2, and so on. */
const MIGRATIONS: readonly Migration[] = [];
const VERSION = MIGRATIONS.length + 1;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const GATE_WIDTHS: Record<Difficulty, number> = { easy: 4, medium: 3, hard: 2.5 };

export const MAX_GATES = 500;
const LANE_LENGTH = { min: 2, max: 4096 };
/** The narrowest lane still holds both poles of an easy gate. */
export const LANE_WIDTH = { min: 8, max: 64, usual: 16 };

const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const pointSchema: z.ZodType<Vec3, Vec3> = z.tuple([coordinate, coordinate, coordinate]);

const gateSchema = openObject({
  /** On the ground, midway between the poles. */
  at: pointSchema,
  width: z.number().positive().max(LANE_WIDTH.max),
});

export const courseSchema = openObject({
  format: z.literal(COURSE_FORMAT),
  version: z.literal(VERSION),
  name: z.string().regex(/\S/, 'Must not be blank').default('Slalom'),
  source: openObject({
    world: z.string().default(''),
    worldId: z.string().optional(),
    dimension: z.string().default(OVERWORLD),
  }).prefault({}),
  start: pointSchema,
  finish: pointSchema,
  laneWidth: z.number().min(LANE_WIDTH.min).max(LANE_WIDTH.max).default(LANE_WIDTH.usual),
  difficulty: z.enum(DIFFICULTIES).default('medium'),
  seed: z.int().default(1),
  gates: z.array(gateSchema).min(1).max(MAX_GATES),
}).superRefine((course, context) => {
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const lane = laneOf(course);
  if (lane.length < LANE_LENGTH.min || lane.length > LANE_LENGTH.max)
    return refuse(
      ['finish'],
      `Must be ${LANE_LENGTH.min} to ${LANE_LENGTH.max} blocks from the start, on the map`,
    );
  for (const [index, { at }] of course.gates.entries()) {
    const { along } = lane.placeOf(at[0], at[2]);
    if (along <= 0 || along >= lane.length)
      refuse(['gates', index, 'at'], 'Must lie between the start and the finish');
  }
});

/** Never changed in place. */
export type Course = z.infer<typeof courseSchema>;
export type CourseGate = z.infer<typeof gateSchema>;
export type CourseDraft = Omit<z.input<typeof courseSchema>, 'format' | 'version'>;

export function createCourse(draft: CourseDraft): Course {
  return validate(
    courseSchema,
    { ...draft, format: COURSE_FORMAT, version: VERSION },
    'The course is not valid.',
  );
}

/** @param label What to call the text in an error, such as its file's name. */
export function parseCourse(text: string, label: string = 'The course'): Course {
  const document = parseDocument(text, COURSE_FORMAT, 'course', label);
  return validate(courseSchema, migrate(document, MIGRATIONS, label), `${label} is damaged.`);
}

export function serializeCourse(course: Course): string {
  return `${layOut(validate(courseSchema, course, 'The course cannot be saved.'))}\n`;
}
