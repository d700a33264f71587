// From the cells of a list's row to the options that the same flags would give.
import { Option } from 'commander';
import { GatewrightError, messageOf } from '../../core/errors.ts';
import type { ListRow } from '../csv.ts';
import { captureOptions, type CaptureOptions } from './options.ts';

export interface RowOptions extends CaptureOptions {
  readonly source?: string;
  readonly output?: string;
}

const bare = (heading: string): string => heading.toLowerCase().replace(/\(.*\)|[^\p{L}\d]/gu, '');

const OPTIONS = new Map(
  [...captureOptions(), new Option('--source <path>'), new Option('--output <path>')].map((option) => [
    bare(option.name()),
    option,
  ]),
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

export function optionsOf({ cells, fault }: ListRow): RowOptions {
  if (fault) throw new GatewrightError(fault);
  const options: Record<string, unknown> = {};
  for (const { option, text } of joinAxes(cells)) {
    const name = option.attributeName();
    if (name in options && !Array.isArray(options[name]))
      throw new GatewrightError(`Two columns give its ${option.name()}.`);
    try {
      options[name] = valueOf(option, text, options[name]);
    } catch (error) {
      throw new GatewrightError(`${option.name()} "${text}" is not valid. ${messageOf(error)}`);
    }
  }
  return options;
}

function joinAxes(cells: ListRow['cells']): { option: Option; text: string }[] {
  const whole: { option: Option; text: string }[] = [];
  const spread = new Map<string, { option: Option; parts: string[] }>();
  for (const [heading, text] of cells) {
    const column = columnOf(heading);
    if (!column) continue;
    const { option, key, axis } = column;
    if (axis === undefined) {
      whole.push({ option, text });
      continue;
    }
    if (!spread.has(key)) spread.set(key, { option, parts: ['?', '?', '?'] });
    spread.get(key)!.parts[axis] = plainNumber(text);
  }
  return [
    ...whole,
    ...Array.from(spread.values(), ({ option, parts }) => ({ option, text: parts.join(' ') })),
  ];
}

function valueOf(option: Option, text: string, earlier: unknown): unknown {
  if (option.isBoolean()) {
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    throw new GatewrightError('Write yes or no.');
  }
  if (!option.parseArg) return text;
  if (/<(n|degrees)>/.test(option.flags))
    return option.parseArg(plainNumber(text.replace(/°$/, '')), earlier);
  if (option.flags.includes('<a,b>')) return option.parseArg(text.replace(/[;|\n]/g, ','), earlier);
  if (!isPosition(option)) return option.parseArg(text, earlier);

  const numbers = plainSigns(text)
    .split(/[\s,;|/()[\]]+/)
    .filter(Boolean);
  const size = option.name() === 'seed' ? 3 : Infinity;
  let value = earlier;
  do value = option.parseArg(numbers.splice(0, size).join(','), value);
  while (numbers.length > 0);
  return value;
}

function isPosition(option: Option): boolean {
  return option.flags.includes('<x,y,z>');
}

/** An apostrophe is how a spreadsheet is told that "-5,64,3" is no formula. */
function plainSigns(text: string): string {
  return text.replace(/^'/, '').replace(/[−–]/g, '-');
}

/** No setting has a fraction finer than a half, so three digits after a mark are thousands, except 000 and 500. */
function plainNumber(cell: string): string {
  const text = plainSigns(cell).replace(/^\((.*)\)$/, '-$1');
  if (/^[+-]?[1-9]\d{0,2}[.,][05]00$/.test(text))
    throw new GatewrightError(
      `"${cell}" may hold thousands or decimals. Write it with no separator of thousands.`,
    );
  const ungrouped = text.replace(/(?<=[1-9]\d*)[.,'’\s](?=\d{3}(\D|$))/g, '').replace(',', '.');
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(ungrouped) ? String(Number(ungrouped)) : text;
}
