import type { Command } from 'commander';
import { count } from '../../core/base/text.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { identityOf } from '../../core/blocks/world-identity.ts';
import {
  DIFFICULTIES,
  LANE_WIDTH,
  MAX_GATES,
  parseCourse,
  serializeCourse,
  type Course,
  type Difficulty,
} from '../../core/course/course.ts';
import { generateCourse } from '../../core/course/generate.ts';
import { standOnGround } from '../../core/course/ground.ts';
import { laneOf } from '../../core/course/lane.ts';
import { runTrack, scoreOf, TRIGGER_DEPTH } from '../../core/course/run.ts';
import { clockText, gateNumbers, resultLines } from '../../core/course/wording.ts';
import { resolveDimension } from '../../main/blocks/dimensions.ts';
import { writeWholeFile } from '../../main/storage/files.ts';
import { readTextFile } from '../../main/storage/text-file.ts';
import { parseTrack } from '../course/track.ts';
import { integer, oneOf, outputFile, vector } from '../io/arguments.ts';
import { printJson, warn } from '../io/output.ts';
import { DIMENSION_OPTION, openWithNotices } from '../io/source.ts';

interface GenerateOptions {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly gates: number;
  readonly seed: number;
  readonly output: string;
  readonly laneWidth: number;
  readonly difficulty: Difficulty;
  readonly name?: string;
  readonly world?: string;
  readonly dimension?: string;
}

export function register(program: Command): void {
  const course = program.command('course').description('lay out slalom courses, and score runs on them');
  course
    .command('generate')
    .description('lay out a course from a seed')
    .requiredOption('--from <x,y,z>', 'the middle of the start line', vector)
    .requiredOption('--to <x,y,z>', 'the middle of the finish line', vector)
    .requiredOption('--gates <n>', 'how many gates', integer(1, MAX_GATES))
    .requiredOption('-o, --output <file>', 'the .course.json file to write', outputFile)
    .option('--seed <n>', 'the same seed gives the same gates', integer(Number.MIN_SAFE_INTEGER), 1)
    .option('--lane-width <n>', 'in blocks', integer(LANE_WIDTH.min, LANE_WIDTH.max), LANE_WIDTH.usual)
    .option('--difficulty <name>', DIFFICULTIES.join(', '), oneOf(DIFFICULTIES), 'medium')
    .option('--name <name>', "the course's name")
    .option('--world <source>', 'a world or schematic on whose terrain the gates stand')
    .option(...DIMENSION_OPTION)
    .action(generate);
  course
    .command('score')
    .description('score a recorded track')
    .argument('<course>', 'a .course.json file')
    .argument('<track>', 'CSV with the columns time, x and z')
    .option('--json', 'print the score as JSON')
    .action(score);
}

function generate(options: GenerateOptions): void {
  const { from, to, gates, output, world, name, seed, laneWidth, difficulty } = options;
  const course = generateCourse({ name, start: from, finish: to, seed, laneWidth, difficulty }, gates);
  writeWholeFile(output, serializeCourse(world ? standIn(course, world, options.dimension) : course));
  console.log(
    `Wrote ${output}: ${count(gates, 'gate')} over ${count(Math.round(laneOf(course).length), 'block')}.`,
  );
}

function standIn(level: Course, path: string, typedDimension?: string): Course {
  const source = openWithNotices(path);
  const dimension = resolveDimension(source.info, typedDimension);
  const { course, unknown } = standOnGround(level, source.blocks(dimension));
  if (unknown.length > 0) warn(`There is no known ground under ${gateNumbers(unknown)}.`);
  return { ...course, source: identityOf(source.info, dimension) };
}

function score(coursePath: string, trackPath: string, { json }: { json?: boolean }): void {
  const course = parseCourse(readTextFile(coursePath), coursePath);
  const track = parseTrack(readTextFile(trackPath), trackPath);
  const run = runTrack(course, track);
  const result = scoreOf(run);
  const headStart = laneOf(course).placeOf(track[0]!.x, track[0]!.z).along;
  if (headStart > TRIGGER_DEPTH)
    warn(`The track begins ${headStart.toFixed(1)} blocks past the start line, and is timed from there.`);
  if (!run.isFinished)
    warn(
      `The track ends ${(run.length - run.rider.along).toFixed(1)} blocks before the finish line. Gates that it did not reach count as missed.`,
    );
  if (json) return printJson({ ...result, finished: run.isFinished, states: run.states });
  const title = run.isFinished ? 'FINISH!' : 'DID NOT FINISH';
  console.log([title, clockText(result.elapsedSeconds), '', ...resultLines(result)].join('\n'));
}
