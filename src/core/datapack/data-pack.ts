// Gates as a vanilla data pack, which plays their `solid` frames. docs/data-pack.md describes it. Start here, with
// the pack's files. gate-functions.ts moves one gate, structure-functions.ts several in turn, and trigger-functions.ts
// sets them off. scores.ts is all of their state. Each does what rehearsal does, and the tests hold them to it.
import { memoize } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { count, foldName } from '../base/text.ts';
import { displayName, nameOf, type BlockState } from '../blocks/block-state.ts';
import { contentsFit, TEXT_AS_TAGS, type Contents } from '../blocks/contents.ts';
import { NEWEST_TABLE_VERSION } from '../blocks/registry.ts';
import { spellState } from '../blocks/state-in-version.ts';
import { isInVersion } from '../cues/names.ts';
import { mayCollide, shareStructure } from '../findings/neighbours.ts';
import type { Gate } from '../gate/gate.ts';
import { EXTRAS, forTarget } from '../gate/targets.ts';
import { FunctionFolder } from './function-folder.ts';
import { writeGate } from './gate-functions.ts';
import { limitsOf } from './limits.ts';
import { inDimension, worldPathOf, type PackGate } from './pack-gate.ts';
import { scoresOf } from './scores.ts';
import { writeStructure, type PackStructure } from './structure-functions.ts';
import { triggerCommands } from './trigger-functions.ts';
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
  /** The same for each structure. */
  readonly structurePrefixes: readonly string[];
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
  const warnings = new Set<string>();
  const names = functionNames(gates.map(({ name }) => name));
  const packed = gates.map((gate, index) =>
    packGate(forTarget(gate, 'datapack'), `${namespace}:${names[index]}`, version, warnings),
  );
  const structures = structuresOf(packed, namespace);
  const named = structures.filter(({ members }) => isNamed(members));

  const watching: FunctionFolder[] = [];
  for (const structure of structures) {
    for (const member of structure.members) writeGate(member, whereLoaded(member.gate, structure));
    const triggers = triggerCommands(structure);
    if (triggers.length > 0 || named.includes(structure)) writeStructure(structure);
    if (triggers.length === 0) continue;
    structure.folder.define('watch', triggers);
    watching.push(structure.folder);
  }

  const prefixes = packed.map(({ folder }) => folder.prefix);
  const description = gates.length === 1 ? gates[0]!.name : count(gates.length, 'gate');
  const files = new Map([['pack.mcmeta', json({ pack: { description, ...version.format } })]]);
  const tags = {
    load: prefixes.map((prefix) => `${prefix}/load`),
    // Triggers come first, so that a gate moves on the tick that sees its lever.
    tick: [...watching.map(({ prefix }) => `${prefix}/watch`), ...prefixes.map((prefix) => `${prefix}/tick`)],
  };
  for (const [tag, values] of Object.entries(tags))
    files.set(`data/minecraft/tags/${version.functionFolder}/${tag}.json`, json({ values }));
  for (const { folder } of [...packed, ...structures]) {
    const path = `data/${folder.prefix.replace(':', `/${version.functionFolder}/`)}`;
    for (const [name, commands] of folder.functions)
      files.set(`${path}/${name}.mcfunction`, `${commands.join('\n')}\n`);
  }
  return {
    files,
    gameVersion: version.name,
    prefixes,
    structurePrefixes: named.map(({ folder }) => folder.prefix),
    warnings: [...warnings],
  };
}

function packGate(gate: Gate, prefix: string, version: DataPackVersion, warnings: Set<string>): PackGate {
  for (const limit of limitsOf(gate)) warnings.add(limit);
  const cues = gate.cues?.filter((cue) => {
    // The game takes any name for a sound, but one particle that it cannot read stops a whole function from loading.
    if (cue.kind === 'sound' || isInVersion(cue.kind, cue.id, version.dataVersion)) return true;
    warnings.add(
      `"${gate.name}" plays ${cue.id}, which is left out: Minecraft ${version.name} may lack it, or it needs options.`,
    );
    return false;
  });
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
  return {
    gate: cues ? { ...gate, cues } : gate,
    folder: new FunctionFolder(prefix),
    scores: scoresOf(gate),
    version,
    spell: speller(gate, version, warnings),
    keeps,
  };
}

function structuresOf(packed: readonly PackGate[], namespace: string): PackStructure[] {
  const groups: PackGate[][] = [];
  for (const each of packed) {
    const group = groups.find((members) => members.every(({ gate }) => shareStructure(gate, each.gate)));
    if (group) group.push(each);
    else groups.push([each]);
  }
  const named = groups.filter(isNamed);
  const names = functionNames(named.map(([first]) => first!.gate.place.structure));
  // No gate's name has a dot, so a structure may be called what one of its gates is.
  return groups.map((members) => ({
    members,
    folder: new FunctionFolder(
      isNamed(members)
        ? `${namespace}:structure.${names[named.indexOf(members)]}`
        : `${members[0]!.folder.prefix}/sequence`,
    ),
  }));
}

function isNamed([first]: readonly PackGate[]): boolean {
  return foldName(first!.gate.place.structure) !== '';
}

/** A gate never moves in part, nor ahead of a gate that it takes turns with: it waits for the chunks of both. */
function whereLoaded(gate: Gate, { members }: PackStructure): string[] {
  const gates = members.map((member) => member.gate);
  const mates = gates.some(EXTRAS.delays.isUsed) ? gates.filter((other) => mayCollide(gate, other)) : [];
  return [inDimension(gate), ...[gate, ...mates].flatMap((each) => worldPathOf(each).isLoaded)];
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

/** Names that the game and every file system accept. The user's own spelling never enters a command. */
function functionNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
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
