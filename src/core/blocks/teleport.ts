import { parseVec3, type Vec3 } from './position.ts';

/** A cell, and which way to look from it where that was given. */
export interface Teleport {
  readonly pos: Vec3;
  readonly looking?: Vec3;
}

/** Reads "x y z" however it is separated or labelled, or the /tp command that F3+C copies in the game. */
export function parseTeleport(text: string): Teleport | undefined {
  const numbers = numbersIn(text);
  const words = numbers.split(/\s+/);
  const isAimed = words.length === 5 && words.every((word) => Number.isFinite(Number(word)));
  const point = parseVec3(isAimed ? words.slice(0, 3).join(' ') : numbers);
  if (!point) return undefined;
  const pos: Vec3 = [Math.floor(point[0]), Math.floor(point[1]), Math.floor(point[2])];
  if (!isAimed) return { pos };
  // In the game, yaw 0 looks south and 90 west, and a positive pitch looks down.
  const [yaw, pitch] = words.slice(3).map((degrees) => (Number(degrees) * Math.PI) / 180) as [number, number];
  return {
    pos,
    looking: [-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)],
  };
}

/** Reads "x z", as maps give a place, or "x ~ z". */
export function parseColumn(text: string): { readonly x: number; readonly z: number } | undefined {
  const point = parseVec3(`${numbersIn(text).replace(/[\s,]+~[\s,]+/, ' ')} 0`);
  return point && { x: Math.floor(point[0]), z: Math.floor(point[1]) };
}

function numbersIn(text: string): string {
  return text
    .replace(/^.*\b(tp|teleport)\s+(@\w\s+|[a-z_]\w*\s+)?/i, '')
    .replace(/\b(xyz|[xyz])\s*[:=]|[()[\]]/gi, ' ')
    .trim();
}
