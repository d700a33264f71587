import { warnOfBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { blocksWithNoTippedForm } from '../../motion/untipped.ts';
import type { CheckContext } from './context.ts';

export function unturned({ gate }: CheckContext): Report[] {
  const blocks = blocksWithNoTippedForm(gate);
  return warnOfBlocks(
    blocks,
    'tipped',
    (some) => `The game has no tipped form of ${some}. They stay upright as the gate swings.`,
  );
}
