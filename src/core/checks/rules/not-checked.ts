import { count } from '../../base/text.ts';
import { UNKNOWN_WORDS, UNKNOWNS } from '../../blocks/block-source.ts';
import type { Report } from '../../findings/finding.ts';
import type { CheckContext } from './context.ts';

export function* notChecked({ met, world }: CheckContext): Iterable<Report> {
  for (const why of UNKNOWNS) {
    const cells = met.unknown.get(why);
    if (!cells) continue;
    yield {
      severity: 'warning',
      message: `The gate moves through ${count(cells.size, 'cell')} ${UNKNOWN_WORDS[why]}, where it has not been checked for jams.`,
      ...cells.where(),
      fixes: world ? [] : [{ kind: 'attach-world', label: 'Attach world' }],
    };
  }
}
