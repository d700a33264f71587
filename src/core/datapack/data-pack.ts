// Gates as a vanilla data pack, which plays their `solid` frames. docs/data-pack.md describes it. Start here, with
// the pack's files. gate-functions.ts writes one gate's functions, and steps.ts one change of frame.
import { memoize } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { displayName, nameOf, type BlockState } from '../blocks/block-state.ts';
import { contentsFit, TEXT_AS_TAGS, type Contents } from '../blocks/contents.ts';
import { NEWEST_TABLE_VERSION } from '../blocks/registry.ts';
import { spellState } from '../blocks/state-in-version.ts';
import type { Gate } from '../gate/gate.ts';
import { gateFunctions } from './gate-functions.ts';
import { dataPackVersionFor, dataPackVersionNamed, type DataPackVersion } from './version.ts';

export interface DataPackOptions {
  /** Such as `1.21.4`. By default that of the newest save among the gates. */
  readonly gameVersion?: string | undefined;
  readonly namespace?: string | undefined;
}

export interface DataPack {
  /** Each file's text, by its path in the pack. */
  readonly files: ReadonlyMap<string, string>;
  readonly gameVersion: string;
  /** For each gate, what stands before `/open`, `/close` and `/toggle`. */
  readonly prefixes: readonly string[];
  readonly warnings: readonly string[];
}

const MAX_NAME_LENGTH = 48;
const COMMAND_STATE = /^[a-z0-9_.-]+:[a-z0-9_./-]+(\[\w+=[\w.-]+(,\w+=[\w.-]+)*\])?$/;

export function dataPack(gates: readonly Gate[], options: DataPackOptions = {}): DataPack {
  const { gameVersion, namespace = 'gatewright' } = options;
  checkRequest(gates, namespace);
  const saves = gates.flatMap(({ source }) => source.dataVersion ?? []);
  const version =
    gameVersion === undefined
      ? dataPackVersionFor(saves.length > 0 ? Math.max(...saves) : null)
      : dataPackVersionNamed(gameVersion);
  const folder = version.functionFolder;
  const names = functionNames(gates);
  const prefixes = names.map((name) => `${namespace}:${name}`);
  const warnings = new Set<string>();

  const description = gates.length === 1 ? gates[0]!.name : count(gates.length, 'gate');
  const files = new Map([['pack.mcmeta', json({ pack: { description, ...version.format } })]]);
  for (const tag of ['load', 'tick']) {
    const values = prefixes.map((prefix) => `${prefix}/${tag}`);
    files.set(`data/minecraft/tags/${folder}/${tag}.json`, json({ values }));
  }
  gates.forEach((gate, index) => {
    if (gate.source.kind === 'schematic' && !gate.source.origin)
      warnings.add(
        `"${gate.name}" is from a schematic with no world origin, so its 0,0,0 is taken as the world's.`,
      );
    const keeps = (contents: Contents): boolean => {
      // Before text became tags, commands knew no escapes but those of quotes and backslashes.
      const isSpelled =
        version.dataVersion >= TEXT_AS_TAGS || !contents.snbt.replace(/\\["\\]/g, '').includes('\\');
      if (isSpelled && contentsFit(contents, version.dataVersion)) return true;
      warnings.add(
        `"${gate.name}" has text, patterns or skins that are not spelled for Minecraft ${version.name}, so they are left out.`,
      );
      return false;
    };
    const setting = { prefix: prefixes[index]!, version, spell: speller(gate, version, warnings), keeps };
    for (const [name, commands] of gateFunctions(gate, setting))
      files.set(`data/${namespace}/${folder}/${names[index]}/${name}.mcfunction`, `${commands.join('\n')}\n`);
  });
  return { files, gameVersion: version.name, prefixes, warnings: [...warnings] };
}

function checkRequest(gates: readonly Gate[], namespace: string): void {
  if (gates.length === 0) throw new GatewrightError('A data pack needs at least one gate.');
  if (!/^[a-z0-9_][a-z0-9_-]*$/.test(namespace))
    throw new GatewrightError(
      `"${namespace}" cannot be a namespace. Use small letters, digits, dashes and underscores.`,
    );
  for (const [first, second] of Map.groupBy(gates, ({ id }) => id).values()) {
    if (second)
      throw new GatewrightError(
        `"${first!.name}" and "${second.name}" are copies of one gate, with the id ${second.id}.`,
      );
  }
}

/** A name for each gate that the game and every file system accept. No other text of the user's enters a command. */
function functionNames(gates: readonly Gate[]): string[] {
  const taken = new Set<string>();
  return gates.map(({ name }) => {
    const words = name
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    const stem = (words?.join('_').slice(0, MAX_NAME_LENGTH) ?? 'gate').replace(
      /^(con|prn|aux|nul|com\d|lpt\d)$/,
      '$1_gate',
    );
    let unique = stem;
    for (let number = 2; taken.has(unique); number++) unique = `${stem}_${number}`;
    taken.add(unique);
    return unique;
  });
}

/** One unknown block would stop the game from loading a whole function, so each is spelled as the version has it. */
function speller(
  gate: Gate,
  version: DataPackVersion,
  warnings: Set<string>,
): (state: BlockState) => BlockState {
  return memoize((state: BlockState): BlockState => {
    const { state: spelled, fit } = spellState(state, version.dataVersion, gate.settings.fallbackMaterial);
    if (fit === 'whole' || fit === 'partial') return spelled;
    const lack = `Minecraft ${version.name} has no ${nameOf(state)}, which "${gate.name}" uses`;
    const isBeyondTable = version.dataVersion > NEWEST_TABLE_VERSION;
    if ((isBeyondTable || !state.startsWith('minecraft:')) && COMMAND_STATE.test(state)) {
      warnings.add(`"${gate.name}" will only move on a server that has the block ${nameOf(state)}.`);
      return state;
    }
    if (fit === 'lacking')
      throw new GatewrightError(`${lack}. Choose a later version, or give the gate a fallback material.`);
    warnings.add(`${lack}, so the pack places ${displayName(spelled)}.`);
    return spelled;
  });
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
