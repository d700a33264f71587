// One gate's functions. Its whole state is three scores, which the game saves with the world.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { isAir, type BlockState, type PlacedBlock } from '../blocks/block-state.ts';
import { chunkKey } from '../blocks/chunk.ts';
import type { Contents } from '../blocks/contents.ts';
import { add } from '../blocks/position.ts';
import { filledFrame, type FilledBlock } from '../frames/rigging.ts';
import { sweepOf } from '../frames/sweep.ts';
import { originOf, type Gate } from '../gate/gate.ts';
import { stepBetween } from './steps.ts';
import type { DataPackVersion } from './version.ts';

/** The game abandons a function after 65,536 commands, and counts an `execute … run` as two. */
const MAX_COMMANDS_A_TICK = 30_000;
const MAX_COMMANDS = 2_000_000;
const RESOURCE_NAME = /^[a-z0-9_.-]+:[a-z0-9_./-]+$/;
const OBJECTIVES = ['gatewright.tick', 'gatewright.open', 'gatewright.jammed'];

export interface FunctionSetting {
  /** What stands before each function's name: `gatewright:north_gate`. */
  readonly prefix: string;
  readonly version: DataPackVersion;
  readonly spell: (state: BlockState) => BlockState;
  /** Whether the pack's version can read these contents. */
  readonly keeps: (contents: Contents) => boolean;
}

type Functions = Map<string, readonly string[]>;
type Scores = Record<'tick' | 'open' | 'jammed', string>;

/** Each function's commands, by its name after the prefix. */
export function gateFunctions(gate: Gate, setting: FunctionSetting): Functions {
  const [tick, open, jammed] = OBJECTIVES.map((objective) => `#${gate.id} ${objective}`) as [
    string,
    string,
    string,
  ];
  const { prefix } = setting;
  const duration = gate.timing.durationTicks;
  const { path, changes } = sweepOf(gate, 'solid');
  const set = (score: string, value: number): string => `scoreboard players set ${score} ${value}`;
  const where = whereLoaded(gate, path);
  const advance = (way: 'opening' | 'closing'): string[] => [
    set(jammed, 0),
    ...changes.map(
      (change) =>
        `execute if score ${tick} matches ${way === 'opening' ? change - 1 : change} run function ${prefix}/${way}/${change}`,
    ),
    `execute if score ${jammed} matches 0 run scoreboard players ${way === 'opening' ? 'add' : 'remove'} ${tick} 1`,
  ];
  const pose = gate.leaves[0]!.capture?.pose ?? 'closed';

  return new Map([
    ['open', [set(open, 1)]],
    ['close', [set(open, 0)]],
    ['toggle', [`execute store success score ${open} if score ${open} matches 0`]],
    ['assume_open', [set(open, 1), set(tick, duration), set(jammed, 0)]],
    ['assume_closed', [set(open, 0), set(tick, 0), set(jammed, 0)]],
    [
      'load',
      [
        ...OBJECTIVES.map((objective) => `scoreboard objectives add ${objective} dummy`),
        `execute unless score ${tick} matches 0.. run function ${prefix}/assume_${pose}`,
      ],
    ],
    [
      'tick',
      [
        `execute if score ${open} matches 1 if score ${tick} matches ..${duration - 1} ${where} run function ${prefix}/opening`,
        `execute if score ${open} matches 0 if score ${tick} matches 1.. ${where} run function ${prefix}/closing`,
      ],
    ],
    ['opening', advance('opening')],
    ['closing', advance('closing')],
    ...stepFunctions(gate, changes, { tick, open, jammed }, setting),
  ]);
}

/** A gate waits until every chunk of its path is loaded, so that it never moves in part. */
function whereLoaded(gate: Gate, path: Iterable<PlacedBlock>): string {
  const { dimension } = gate.source;
  if (!RESOURCE_NAME.test(dimension))
    throw new GatewrightError(
      `${JSON.stringify(dimension)}, where "${gate.name}" stands, is not a dimension's name.`,
    );
  const origin = originOf(gate);
  const tests = new Map<number, string>();
  for (const cell of path) {
    const pos = add(cell.pos, origin);
    const chunk = chunkKey(pos[0] >> 4, pos[2] >> 4);
    if (!tests.has(chunk)) tests.set(chunk, `if loaded ${pos.join(' ')}`);
  }
  return [`in ${dimension}`, ...tests.values()].join(' ');
}

/** For each change and each way: one function looks for foreign blocks, and another moves if there are none. */
function stepFunctions(
  gate: Gate,
  changes: readonly number[],
  { jammed }: Scores,
  setting: FunctionSetting,
): Functions {
  const blocksAt = (tick: number): FilledBlock[] =>
    filledFrame(gate, tick, 'solid')
      .filter(({ state }) => !isAir(state))
      .map(({ pos, state, contents }) => ({
        pos: add(pos, originOf(gate)),
        state: setting.spell(state),
        ...(contents && setting.keeps(contents) && { contents }),
      }));
  const functions: Functions = new Map();
  let [before, total] = [blocksAt(0), 0];
  for (const change of changes) {
    const after = blocksAt(change);
    for (const [way, from, to] of [
      ['opening', before, after],
      ['closing', after, before],
    ] as const) {
      const step = stepBetween(from, to, setting.version.hasStrictPlacing);
      const commands = step.obstacles.length + step.changes.length;
      total += commands;
      if (commands + changes.length > MAX_COMMANDS_A_TICK)
        throw tooLarge(gate, MAX_COMMANDS_A_TICK, ' in one tick');
      if (total > MAX_COMMANDS) throw tooLarge(gate, MAX_COMMANDS, '');
      functions.set(`${way}/${change}_move`, step.changes);
      functions.set(`${way}/${change}`, [
        ...step.obstacles.map((obstacle) => `execute ${obstacle} run scoreboard players set ${jammed} 1`),
        `execute if score ${jammed} matches 0 run function ${setting.prefix}/${way}/${change}_move`,
      ]);
    }
    before = after;
  }
  return functions;
}

function tooLarge({ name }: Gate, limit: number, when: string): GatewrightError {
  return new GatewrightError(
    `"${name}" is too large for a data pack: it needs more than ${count(limit, 'command')}${when}.`,
  );
}
