// Gates and courses as a vanilla data pack. docs/data-pack.md describes it. Start here, with what goes into a pack.
// writing/ has the game's language, motion/ a gate's blocks, and rules/ all else that it does. Each does what
// rehearsal does, and the tests hold them to it.
import { GatewrightError } from '../base/errors.ts';
import { count, foldName, listOf } from '../base/text.ts';
import type { Course } from '../course/course.ts';
import { shareStructure } from '../findings/neighbours.ts';
import type { Gate } from '../gate/gate.ts';
import { forTarget } from '../gate/targets.ts';
import { writeCourse } from './course.ts';
import { contentsSpeller, stateSpeller, withPlayableCues } from './in-version.ts';
import { commonLimits, limitsOf, mixedWorlds } from './limits.ts';
import { displayCount, MAX_DISPLAYS } from './motion/displays.ts';
import type { PackGate } from './motion/pack-gate.ts';
import { scoresOf } from './motion/scores.ts';
import { readme } from './readme.ts';
import { STANDINGS } from './rules/pass-through.ts';
import { writeSelftest, writeStatus } from './rules/reports.ts';
import { writePhases } from './rules/siege.ts';
import { writeStructureOrders, type PackStructure } from './rules/structure.ts';
import { writeTicking } from './rules/ticking.ts';
import { writeWorldEdits } from './rules/world-edits.ts';
import { defaultVersionOf, placer, type Server } from './server.ts';
import { when } from './writing/commands.ts';
import { Pack } from './writing/pack.ts';
import { LISTENER } from './writing/text.ts';
import { writeUpkeep } from './writing/upkeep.ts';
import { dataPackVersionNamed } from './writing/version.ts';

export interface DataPackOptions extends Server {
  readonly namespace?: string | undefined;
  /** Whether block displays draw the motion. Otherwise gates move in whole blocks. */
  readonly smooth?: boolean | undefined;
  readonly courses?: readonly Course[] | undefined;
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
  /** What no pack of its kind does. */
  readonly limits: readonly string[];
}

const MAX_NAME_LENGTH = 48;

export function dataPack(gates: readonly Gate[], options: DataPackOptions = {}): DataPack {
  const { gameVersion, namespace = 'gatewright', smooth = false, courses = [] } = options;
  const all = [...gates, ...courses];
  checkRequest(all.length, gates, namespace);
  const pack = new Pack(
    namespace,
    gameVersion === undefined ? defaultVersionOf(gates) : dataPackVersionNamed(gameVersion),
  );
  for (const warning of mixedWorlds(all)) pack.warnings.add(warning);
  const placed = placer(all, options.dimension);
  writeUpkeep(pack);
  writeEntries(pack);

  const names = functionNames(gates.map(({ name }) => name));
  const packed = gates.map((gate, index) => packGate(pack, placed(gate), names[index]!, smooth));
  const structures = structuresOf(pack, packed);
  const named = structures.filter(({ members }) => isNamed(members));
  if (gates.length > 0) writePhases(pack);
  for (const structure of structures) {
    writeTicking(structure);
    writeSelftest(structure);
  }
  named.forEach(writeStructureOrders);
  packed.forEach(writeStatus);
  packed.forEach(writeWorldEdits);

  const tracks = functionNames(courses.map(({ name }) => name)).map((name, index) => {
    const course = placed(courses[index]!);
    return [course.name, writeCourse(pack, course, pack.folder(`course.${name}`))] as const;
  });

  const structurePrefixes = named.map(({ folder }) => folder.prefix);
  const counts = [
    gates.length > 0 && count(gates.length, 'gate'),
    courses.length > 0 && count(courses.length, 'course'),
  ];
  const files = pack.files(all.length === 1 ? all[0]!.name : listOf(counts.filter((each) => each !== false)));
  const limits = commonLimits(gates, courses);
  files.set('README.md', readme(pack, { gates: packed, structurePrefixes, courses: tracks, limits }));
  return {
    files,
    gameVersion: pack.version.name,
    prefixes: packed.map(({ folder }) => folder.prefix),
    structurePrefixes,
    warnings: [...pack.warnings],
    limits,
  };
}

/** The functions that reach all of a namespace. They report to whoever runs them, or from the console to everybody. */
function writeEntries(pack: Pack): void {
  const listen = pack.shared('listen', () => [
    `tag @a remove ${LISTENER}`,
    when('if entity @s[type=minecraft:player]', `tag @s add ${LISTENER}`),
    when('unless entity @s[type=minecraft:player]', `tag @a add ${LISTENER}`),
  ]);
  for (const hook of ['status', 'selftest', 'world_edits', 'uninstall'] as const)
    pack.root.define(hook, [listen, pack.raise(hook)]);
  // An admin fills these, so an uninstall leaves them.
  pack.on(
    'load',
    pack.shared('standings', () =>
      Object.values(STANDINGS).map((objective) => `scoreboard objectives add ${objective} dummy`),
    ),
  );
}

function packGate(pack: Pack, given: Gate, name: string, smooth: boolean): PackGate {
  const gate = withPlayableCues(forTarget(given, 'datapack'), pack);
  for (const limit of limitsOf(gate, pack.namespace)) pack.warnings.add(limit);
  const isSmooth = smooth && displayCount(gate) <= MAX_DISPLAYS;
  if (smooth && !isSmooth)
    pack.warnings.add(`"${gate.name}" has more than ${count(MAX_DISPLAYS, 'block')}, so it moves in steps.`);
  return {
    pack,
    gate,
    folder: pack.folder(name),
    scores: scoresOf(gate),
    isSmooth,
    spell: stateSpeller(gate, pack),
    respell: contentsSpeller(gate, pack),
  };
}

function structuresOf(pack: Pack, packed: readonly PackGate[]): PackStructure[] {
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
    pack,
    members,
    folder: pack.folder(
      isNamed(members)
        ? `structure.${names[named.indexOf(members)]}`
        : `${members[0]!.folder.prefix.split(':')[1]}/sequence`,
    ),
  }));
}

function isNamed([first]: readonly PackGate[]): boolean {
  return foldName(first!.gate.place.structure) !== '';
}

function checkRequest(size: number, gates: readonly Gate[], namespace: string): void {
  if (size === 0) throw new GatewrightError('A data pack needs at least one gate.');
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
