// What a pack costs a server, in commands, counted by the interpreter that the tests use.
import { max, mean, range } from 'es-toolkit/compat';
import { startGame } from '../../test/game/start.ts';
import { rectangularGate } from '../../test/gates.ts';
import { count } from '../../src/core/base/text.ts';
import type { Gate } from '../../src/core/gate/gate.ts';
import type { Row } from '../measure.ts';

const TICKS = 60;

export function run(): Row[] {
  return [1, 100].flatMap((many) => {
    const gates = range(many).map(gateNumber);
    const work = (doing: string): string =>
      `Commands a tick in a data pack of ${count(many, 'gate')}, ${doing}`;
    const [stepped, smooth] = [costsOf(gates, false), costsOf(gates, true)];
    const { idle, attended, unloaded } = smooth;
    const underTen = (doing: string, ours: number): Row => ({
      work: work(doing),
      target: `Under ${count(10 * many, 'command')}`,
      ours: `${ours}`,
      met: ours < 10 * many,
    });
    const recorded = (doing: string, ours: string): Row => ({
      work: work(doing),
      target: 'None',
      ours,
      met: null,
    });
    return [
      underTen('idle', idle),
      underTen('idle with a player at each', attended),
      {
        work: work('in unloaded land'),
        target: count(many, 'command'),
        ours: `${unloaded}`,
        met: unloaded <= many,
      },
      recorded('moving in steps', stepped.moving),
      recorded('moving smoothly', smooth.moving),
    ];
  });
}

/** Portcullises and drawbridges of 5 by 6 blocks, each with a lever, a click and a label. */
function gateNumber(index: number): Gate {
  const [x, z] = [(index % 10) * 40, Math.floor(index / 10) * 40];
  return rectangularGate({
    id: `gate-${index}`,
    name: `Gate ${index}`,
    type: index % 2 === 0 ? 'SLIDING' : 'DRAWBRIDGE',
    width: 5,
    height: 6,
    anchor: [x, 64, z],
    timing: { durationTicks: TICKS },
    triggers: [{ kind: 'lever', pos: [x - 1, 65, z + 1] }, { kind: 'click' }],
  });
}

function costsOf(
  gates: readonly Gate[],
  smooth: boolean,
): Record<'idle' | 'unloaded' | 'attended', number> & { moving: string } {
  const game = startGame(gates, { smooth });
  const tick = (): number => {
    game.tick();
    return game.commands;
  };
  tick();
  const idle = tick();
  game.isLoaded = () => false;
  const unloaded = tick();
  game.isLoaded = () => true;
  gates.forEach((_, index) => game.call(`gatewright:gate_${index}/open`));
  const moving = range(TICKS + 2).map(tick);
  if (!gates.every(({ id }) => game.scores.get(`#${id} gatewright.tick`) === TICKS))
    throw new Error('A gate did not open.');
  for (const [x, y, z] of gates.map(({ leaves }) => leaves[0]!.anchor)) game.join([x, y, z - 2]);
  return {
    idle,
    unloaded,
    attended: tick(),
    moving: `${Math.round(mean(moving))} on average, ${max(moving)} at most`,
  };
}
