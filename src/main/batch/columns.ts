// From the cells of a list's row to the options that the same flags would give.
import { Option } from 'commander';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { floodScanSchema } from '../../core/gate/scan.ts';
import type { ListRow } from '../storage/csv.ts';
import { numberIn, type DecimalMark } from '../storage/numbers.ts';
import { captureOptions, type CaptureOptions } from './options.ts';
import { readSetting, SETTING_COLUMNS, type SettingChange, type SettingColumn } from './setting-columns.ts';
import { integer, yesOrNo } from './values.ts';

export interface RowOptions extends CaptureOptions {
  readonly source?: string;
  readonly output?: string;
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
    desc: 'description',
    seeds: 'seed',
    duration: 'ticks',
    durationticks: 'ticks',
  }),
);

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

/** A flag of the same name comes first. */
function settingOf(heading: string): SettingColumn | undefined {
  return columnOf(heading) ? undefined : SETTING_COLUMNS.get(bare(heading));
}

export function isSettingColumn(heading: string): boolean {
  return settingOf(heading) !== undefined;
}

export function isColumn(heading: string): boolean {
  return columnOf(heading) !== undefined || isSettingColumn(heading);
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
  const settings = settingsOf(cells, decimalMark);
  return settings.length > 0 ? { ...options, settings } : options;
}

function settingsOf(cells: ListRow['cells'], mark: DecimalMark | undefined): SettingChange[] {
  const headings = new Map<SettingColumn, string>();
  const changes = cells.flatMap(([heading, text]) => {
    const column = settingOf(heading);
    if (!column) return [];
    if (headings.has(column))
      throw new GatewrightError(`Two columns give the same setting: ${headings.get(column)} and ${heading}.`);
    headings.set(column, heading);
    return readSetting(column, heading, text, mark);
  });
  // A whole group comes first, so that a column for one of its fields overrides it.
  return changes.sort((a, b) => a.path.length - b.path.length);
}

/** Even of a row that is not valid. */
export function nameIn({ cells }: ListRow): string {
  return cells.find(([heading]) => columnOf(heading)?.option.name() === 'name')?.[1] ?? '';
}

/** The parts of a row that should be numbers. */
export function numberCells({ cells }: ListRow): string[] {
  return cells.flatMap(([heading, text]) => {
    const column = columnOf(heading);
    if (column) return numbersOf(column, text);
    return settingOf(heading)?.isNumber ? [text] : [];
  });
}

function numbersOf({ option, axis }: Column, text: string): string[] {
  if (axis !== undefined || /<(n|degrees)>/.test(option.flags)) return [text.replace(/°$/, '')];
  return isPosition(option) ? text.split(/[\s,;|/()[\]]+/).filter(Boolean) : [];
}

interface Flag {
  readonly option: Option;
  readonly text: string;
  /** Spelled as on the command line. */
  readonly numbers: string[];
}

function joinAxes(cells: ListRow['cells'], mark: DecimalMark | undefined): Flag[] {
  const whole: Flag[] = [];
  const spread = new Map<string, Omit<Flag, 'text'>>();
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
  if (option.isBoolean()) return yesOrNo(text);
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
