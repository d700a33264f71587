import type { Score } from './run.ts';

/** "01:23.45". Like a stopwatch, it drops what is less than a hundredth. */
export function clockText(seconds: number): string {
  const hundredths = Math.floor(Math.round(seconds * 1000) / 10);
  const two = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  return `${two(hundredths / 6000)}:${two((hundredths / 100) % 60)}.${two(hundredths % 100)}`;
}

/** The HUD shows a penalty only once there is one. */
export function hudText({
  passed,
  gates,
  elapsedSeconds,
  penaltySeconds,
}: Score): Record<'time' | 'gates' | 'penalty', string> {
  return {
    time: clockText(elapsedSeconds),
    gates: `GATES: ${passed}/${gates}`,
    penalty: penaltySeconds > 0 ? `+${penaltySeconds}s` : '',
  };
}

/** What stands under the elapsed time on the finish screen. */
export function resultLines({ passed, gates, penaltySeconds, finalSeconds }: Score): string[] {
  return [`Gates: ${passed}/${gates}`, `Penalty: +${penaltySeconds}s`, `Final: ${clockText(finalSeconds)}`];
}

const NUMBERS_SHOWN = 8;

/** "gate 3" or "gates 1, 2, 5", from their indices. */
export function gateNumbers(indices: readonly number[]): string {
  const shown = indices.slice(0, NUMBERS_SHOWN).map((index) => index + 1);
  const rest = indices.length > NUMBERS_SHOWN ? ` and ${indices.length - NUMBERS_SHOWN} more` : '';
  return `${indices.length === 1 ? 'gate' : 'gates'} ${shown.join(', ')}${rest}`;
}
