import { GatewrightError } from '../../core/base/errors.ts';
import { isSameWorld } from '../../core/blocks/world-identity.ts';
import { fillCommands } from '../../core/edit/commands.ts';
import { originOf, type Gate } from '../../core/gate/gate.ts';

/** A function file that makes the world edits which some gates rely on, in whichever world it is run. */
export function worldEditCommands(gates: readonly Gate[]): string {
  const [first] = gates;
  const lines = gates.flatMap((gate) => {
    const { name, source, worldEdits } = gate;
    if (!isSameWorld(source, first!.source)) {
      throw new GatewrightError(
        `${first!.name} and ${name} stand in different worlds. Export one world at a time.`,
      );
    }
    if (source.kind === 'schematic' && !source.origin)
      throw new GatewrightError(`${name} comes from a schematic with no origin. Set its origin first.`);
    const blocks = worldEdits.map(({ pos, to }) => ({ pos, state: to }));
    return [comment(`${name} (${source.dimension})`), ...fillCommands(blocks, originOf(gate))];
  });
  return `${lines.join('\n')}\n`;
}

/** A line break in a name would start a command. */
function comment(text: string): string {
  return `# ${text.replace(/[\s\p{Cc}]+/gu, ' ')}`;
}
