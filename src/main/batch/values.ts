// Parsers for the value of a flag, or of the cell that stands for it.
import { InvalidArgumentError } from 'commander';
import { messageOf } from '../../core/base/errors.ts';
import { nameOf, parseState, type BlockName, type BlockState } from '../../core/blocks/block-state.ts';
import { blockPos, parseVec3, type BlockPos, type Vec3 } from '../../core/blocks/position.ts';
import { MAX_COORDINATE } from '../../core/blocks/schemas.ts';

const YES = /^(true|yes|y|x|1|on|wahr|vrai|waar|verdadero|✓|✔)$/i;
const NO = /^(false|no|n|0|off|-|falsch|faux|onwaar|falso)$/i;

export function vector(text: string): Vec3 {
  const parsed = parseVec3(text);
  if (!parsed) throw new InvalidArgumentError('Write three numbers, such as -5,64,3.');
  if (parsed.some((part) => Math.abs(part) > MAX_COORDINATE))
    throw new InvalidArgumentError('That is beyond the world border.');
  return parsed;
}

export function position(text: string): BlockPos {
  const parsed = vector(text);
  if (!parsed.every(Number.isInteger))
    throw new InvalidArgumentError('A block has whole coordinates, such as -5,64,3.');
  return blockPos(...parsed);
}

export function integer(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^[+-]?\d+$/.test(text.trim()) && value >= min && value <= max) return value + 0;
    throw new InvalidArgumentError(
      `Write a whole number from ${min} ${max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`}.`,
    );
  };
}

/** One of some words, in any letter case, and with dashes, underscores or neither. */
export function oneOf<T extends string>(choices: readonly T[]): (text: string) => T {
  const bare = (word: string): string => word.toLowerCase().replace(/[-_\s]/g, '');
  return (text) => {
    const choice = choices.find((each) => bare(each) === bare(text));
    if (choice === undefined) throw new InvalidArgumentError(`Choose one of ${choices.join(', ')}.`);
    return choice;
  };
}

export function state(text: string): BlockState {
  try {
    return parseState(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** A comma list. The option may be repeated. */
export function blockNames(text: string, earlier: BlockName[] = []): BlockName[] {
  const names = text.split(/,(?![^[]*\])/).filter((part) => part.trim() !== '');
  return [...earlier, ...names.map((part) => nameOf(state(part)))];
}

export function yesOrNo(text: string): boolean {
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw new InvalidArgumentError('Write yes or no.');
}
