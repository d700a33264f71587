// From the cells of a list's row to the options that the same flags would give.
import { Option } from 'commander';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { floodScanSchema } from '../../core/gate/scan.ts';
import { integer } from '../io/arguments.ts';
import type { ListRow } from '../io/csv.ts';
import { numberIn, type DecimalMark } from '../io/numbers.ts';
import { captureOptions, type CaptureOptions } from './options.ts';

export interface RowOptions extends CaptureOptions {
  readonly source?: string;
  readonly output?: string;
  /** What the finder counted. */
  readonly blockCount?: number;
}

export interface BatchRow extends ListRow {
  /** The decimal mark of the whole list. */
  readonly decimalMark?: DecimalMark | undefined;
}

const bare = (heading: string): string => heading.toLowerCase().replace(/\(.*\)|[^\p{L}\d]/gu, '');

const OPTIONS = new Map(
  [
    ...captureOptions(),
    new Option('--source <path>'),
    new Option('--output <path>'),
    new Option('--scan <json>').argParser(foundScan),
    new Option('--block-count <n>').argParser(integer(1)),
  ].map((option) => [bare(option.name()), option]),
);
const ALIASES = new Map(
  Object.entries({
    gate: 'name',
    gatename: 'name',
    gatetype: 'type',
    file: 'output',
    seeds: 'seed',
    duration: 'ticks',
    durationticks: 'ticks',
  }),
);
const YES = /^(true|yes|y|x|1|on|wahr|vrai|waar|verdadero|✓|✔)$/i;
const NO = /^(false|no|n|0|off|-|falsch|faux|onwaar|falso)$/i;

interface Column {
  readonly option: Option;
  /** Tells `seed1` from `seed2`. */
  readonly key: string;
  /** Of a position that is spread over three columns. */
  readonly axis?: number;
}

function columnOf(heading: string): Column | undefined {
  const optionOf = (key: string): Option | undefined =>
    OPTIONS.get(ALIASES.get(key) ?? key.replace(/^seed\d+$/, 'seed'));
  const key = bare(heading);
  const whole = optionOf(key);
  if (whole) return { option: whole, key };
  const [stem, axis] = [key.slice(0, -1) || 'seed', ['x', 'y', 'z'].indexOf(key.slice(-1))];
  const option = optionOf(stem);
  return axis >= 0 && option && isPosition(option) ? { option, key: stem, axis } : undefined;
}

export function isColumn(heading: string): boolean {
  return columnOf(heading) !== undefined;
}

export function optionsOf({ cells, fault, decimalMark }: BatchRow): RowOptions {
  if (fault) throw new GatewrightError(fault);
  const options: Record<string, unknown> = {};
  for (const { option, text, numbers } of joinAxes(cells, decimalMark)) {
    const name = option.attributeName();
    if (name in options && !Array.isArray(options[name]))
      throw new GatewrightError(`Two columns give its ${option.name()}.`);
    try {
      options[name] = valueOf(option, text, numbers, options[name]);
    } catch (error) {
      throw new GatewrightError(`${option.name()} "${text}" is not valid. ${messageOf(error)}`);
    }
  }
  return options;
}

/** The parts of a row that should be numbers. */
export function numberCells({ cells }: ListRow): string[] {
  return cells.flatMap(([heading, text]) => {
    const column = columnOf(heading);
    return column ? numbersOf(column, text) : [];
  });
}

function numbersOf({ option, axis }: Column, text: string): string[] {
  if (axis !== undefined || /<(n|degrees)>/.test(option.flags)) return [text.replace(/°$/, '')];
  return isPosition(option) ? text.split(/[\s,;|/()[\]]+/).filter(Boolean) : [];
}

interface Setting {
  readonly option: Option;
  readonly text: string;
  /** Spelled as on the command line. */
  readonly numbers: string[];
}

function joinAxes(cells: ListRow['cells'], mark: DecimalMark | undefined): Setting[] {
  const whole: Setting[] = [];
  const spread = new Map<string, Omit<Setting, 'text'>>();
  for (const [heading, text] of cells) {
    const column = columnOf(heading);
    if (!column) continue;
    const { option, key, axis } = column;
    const numbers = numbersOf(column, text).map((part) => String(numberIn(part, heading, mark) ?? part));
    if (axis === undefined) {
      whole.push({ option, text, numbers });
      continue;
    }
    if (!spread.has(key)) spread.set(key, { option, numbers: ['?', '?', '?'] });
    spread.get(key)!.numbers[axis] = numbers[0]!;
  }
  return [...whole, ...Array.from(spread.values(), (each) => ({ ...each, text: each.numbers.join(' ') }))];
}

function valueOf(option: Option, text: string, numbers: string[], earlier: unknown): unknown {
  if (option.isBoolean()) {
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    throw new GatewrightError('Write yes or no.');
  }
  if (!option.parseArg) return text;
  if (option.flags.includes('<a,b>')) return option.parseArg(text.replace(/[;|\n]/g, ','), earlier);
  if (!isPosition(option)) return option.parseArg(numbers[0] ?? text, earlier);

  const size = option.name() === 'seed' ? 3 : Infinity;
  let value = earlier;
  do value = option.parseArg(numbers.splice(0, size).join(','), value);
  while (numbers.length > 0);
  return value;
}

function isPosition(option: Option): boolean {
  return option.flags.includes('<x,y,z>');
}

function foundScan(text: string): CaptureOptions['scan'] {
  const { data } = floodScanSchema.safeParse(JSON.parse(text));
  if (!data) throw new GatewrightError('Leave it as the finder wrote it, or take it out.');
  return data;
}
