import type { PlacedBlock } from '../core/blocks/block-state.ts';

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

export function blockLine({ pos, state }: PlacedBlock): string {
  return `${pos[0]} ${pos[1]} ${pos[2]} ${state}\n`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}
