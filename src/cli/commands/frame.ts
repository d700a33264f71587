import type { Command } from 'commander';
import { isAir } from '../../core/blocks/block-state.ts';
import { leafName } from '../../core/findings/describe.ts';
import { frameAt, playedFrame } from '../../core/frames/frame.ts';
import { PLAYBACKS } from '../../core/frames/playbacks.ts';
import { jamsOf } from '../../core/frames/players.ts';
import { PLAYBACK_NAMES, type PlaybackName } from '../../core/gate/gate.ts';
import { readGateFile } from '../../main/library/gate-files.ts';
import { integer, oneOf } from '../io/arguments.ts';
import { blockLine, warn } from '../io/output.ts';

interface Options {
  readonly tick: number;
  readonly closing?: boolean;
  readonly jams?: boolean;
  readonly playback?: PlaybackName;
}

export function register(program: Command): void {
  program
    .command('frame')
    .description("print a gate's blocks at one tick of its opening or closing")
    .argument('<gate>', 'a .gate.json file')
    .requiredOption('--tick <n>', 'ticks since it began to move', integer(0))
    .option('--closing', 'it began to close from open, and not to open from closed')
    .option('--jams', 'a leaf that jams on itself stays where it does')
    .option('--playback <name>', "solid or knk (default: the gate's own)", oneOf(PLAYBACK_NAMES))
    .action((path: string, { tick, closing, jams, playback }: Options) => {
      const gate = readGateFile(path);
      for (const caveat of PLAYBACKS[playback ?? gate.playback].caveats(gate)) warn(caveat);
      const way = closing ? 'closing' : 'opening';
      for (const jam of jamsOf(gate, playback).filter((each) => each.way === way && each.tick <= tick))
        warn(
          `The server stops ${leafName(gate, jam.leaf)} for good on tick ${jam.tick}.${jams ? '' : ' --jams shows that.'}`,
        );
      const { blocks } = jams
        ? playedFrame(gate, { way, tick }, playback)
        : frameAt(gate, tick, playback, way);
      process.stdout.write(
        blocks
          .filter(({ state }) => !isAir(state))
          .map(blockLine)
          .join(''),
      );
    });
}
