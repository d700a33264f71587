import type { Command } from 'commander';
import { isAir } from '../../core/blocks/block-state.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { PLAYBACKS } from '../../core/frames/playbacks.ts';
import { PLAYBACK_NAMES, type PlaybackName } from '../../core/gate/gate.ts';
import { readGateFile } from '../../main/library/gate-files.ts';
import { integer, oneOf } from '../io/arguments.ts';
import { blockLine, warn } from '../io/output.ts';

interface Options {
  readonly tick: number;
  readonly playback?: PlaybackName;
}

export function register(program: Command): void {
  program
    .command('frame')
    .description("print a gate's blocks at one tick of its opening")
    .argument('<gate>', 'a .gate.json file')
    .requiredOption('--tick <n>', 'ticks since it began to open; 0 is closed', integer(0))
    .option('--playback <name>', "solid or knk (default: the gate's own)", oneOf(PLAYBACK_NAMES))
    .action((path: string, { tick, playback }: Options) => {
      const gate = readGateFile(path);
      for (const caveat of PLAYBACKS[playback ?? gate.playback].caveats(gate)) warn(caveat);
      const { blocks } = frameAt(gate, tick, playback);
      process.stdout.write(
        blocks
          .filter(({ state }) => !isAir(state))
          .map(blockLine)
          .join(''),
      );
    });
}
