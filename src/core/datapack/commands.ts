// The spelling of the commands that every part of a pack uses. A score is its holder and objective: `#gate gatewright.tick`.
import { sizeOf, type Box } from '../blocks/box.ts';
import type { Vec3 } from '../blocks/position.ts';

export function set(score: string, value: number): string {
  return `scoreboard players set ${score} ${value}`;
}

export function increase(score: string, amount: number): string {
  return `scoreboard players ${amount < 0 ? 'remove' : 'add'} ${score} ${Math.abs(amount)}`;
}

/** `<` keeps the lesser of the two, and `>` the greater. */
export function operate(
  score: string,
  operator: '=' | '+=' | '-=' | '*=' | '<' | '>',
  other: string,
): string {
  return `scoreboard players operation ${score} ${operator} ${other}`;
}

/** @param range Such as `3`, `1..` or `..59`. */
export function is(score: string, range: number | string): string {
  return `if score ${score} matches ${range}`;
}

export function differs(score: string, other: string): string {
  return `unless score ${score} = ${other}`;
}

export function when(conditions: string | readonly string[], command: string): string {
  return ['execute', conditions, 'run', command].flat().join(' ');
}

/** Only one condition: the game's versions differ on what is stored when an earlier one fails. */
export function storeWhether(score: string, condition: string): string {
  return `execute store success score ${score} ${condition}`;
}

/** With decimals, since the game moves a whole number to the middle of its block. */
export function point(pos: Vec3): string {
  return pos.map((part) => part.toFixed(2)).join(' ');
}

/** A selector's arguments for the entities that touch a box of cells. The game adds one to each length. */
export function touching(box: Box<Vec3>): string {
  const [[x, y, z], [width, height, depth]] = [box.min, sizeOf(box)];
  return `x=${x},y=${y},z=${z},dx=${width - 1},dy=${height - 1},dz=${depth - 1}`;
}
