// The world edits that some gates rely on as bare commands, for a server with a plugin and no pack.
import { GatewrightError } from '../base/errors.ts';
import { FLATTENING } from '../blocks/data-versions.ts';
import { GAME_VERSIONS } from '../blocks/registry.ts';
import { isSameWorld } from '../blocks/world-identity.ts';
import { fillCommands } from '../edit/commands.ts';
import { lacksOrigin, originOf, type Gate } from '../gate/gate.ts';
import { stateSpeller } from './in-version.ts';
import { inDimension } from './motion/pack-gate.ts';
import { newestSave, placer, type Server } from './server.ts';
import { when } from './writing/commands.ts';
import { plain } from './writing/text.ts';
import { dataPackVersionNamed } from './writing/version.ts';

/** A function file. Each command names its dimension, and whatever else there is to say is a comment. */
export function worldEditCommands(gates: readonly Gate[], { gameVersion, dimension }: Server = {}): string {
  const [first] = gates;
  const save = newestSave(gates) ?? 0;
  // Before the flattening there were no such commands, so that save has been upgraded since.
  const ofSave = GAME_VERSIONS.findLast(({ dataVersion }) => save < FLATTENING || dataVersion <= save)!;
  const version = gameVersion === undefined ? ofSave : dataPackVersionNamed(gameVersion);
  const warnings = new Set<string>();
  const placed = placer(gates, dimension);
  const lines = gates.flatMap((gate) => {
    const { name, source, worldEdits } = gate;
    if (!isSameWorld(source, first!.source)) {
      throw new GatewrightError(
        `${first!.name} and ${name} stand in different worlds. Export one world at a time.`,
      );
    }
    if (lacksOrigin(gate))
      throw new GatewrightError(`${name} comes from a schematic with no origin. Set its origin first.`);
    const spell = stateSpeller(gate, { version, warnings });
    const blocks = worldEdits.map(({ pos, to }) => ({ pos, state: spell(to) }));
    return [
      comment(`${name}, for Minecraft ${version.name}`),
      ...fillCommands(blocks, originOf(gate)).map((command) => when(inDimension(placed(gate)), command)),
    ];
  });
  return `${[...[...warnings].map(comment), ...lines].join('\n')}\n`;
}

/** A line break in a name would start a command. */
function comment(text: string): string {
  return `# ${plain(text)}`;
}
