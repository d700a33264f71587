import type { Command } from 'commander';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import type { BlockSource } from '../../core/blocks/block-source.ts';
import { subtract } from '../../core/blocks/position.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import { standingOf, type Standing } from '../../core/design/standing.ts';
import { isBlocking, type Finding } from '../../core/findings/finding.ts';
import { originOf, PLAYBACK_NAMES, type Gate, type PlaybackName } from '../../core/gate/gate.ts';
import { resolveDimension } from '../../main/blocks/dimensions.ts';
import type { Source } from '../../main/blocks/source.ts';
import { listGateFiles, readGateFile } from '../../main/library/gate-files.ts';
import { oneOf } from '../io/arguments.ts';
import { EXIT_FAILURE, printable, printJson } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';

interface Options {
  readonly world?: string;
  readonly playback?: PlaybackName;
  readonly json?: boolean;
}

interface Result {
  readonly file: string;
  readonly name: string;
  readonly playback: PlaybackName;
  readonly passed: boolean;
  /** How the gate stands in the world, where one was given. */
  readonly standing: Standing['pose'] | undefined;
  readonly findings: readonly (Omit<Finding, 'fixes'> & { readonly fixes: string[] })[];
}

export function register(program: Command): void {
  program
    .command('check')
    .description('find jams and other problems in gates')
    .argument('<gate...>', '.gate.json files or folders of them, which are also checked against each other')
    .option('--world <source>', "check against this world or schematic, not the gate's stored surroundings")
    .option('--playback <name>', "solid or knk (default: each gate's own)", oneOf(PLAYBACK_NAMES))
    .option('--json', 'print the findings as JSON')
    .action((paths: string[], options: Options) => {
      const files = listGateFiles(paths);
      if (files.length === 0) throw new GatewrightError(`There are no gate files in ${paths.join(', ')}.`);
      const source = options.world === undefined ? undefined : openWithNotices(options.world);
      const gates = eachThatWorks(files, (file) => ({ file, gate: readGateFile(file) }));
      const neighbours = gates.map(({ gate }) => gate);

      const results = eachThatWorks(gates, ({ file, gate }): Result => {
        const world = source && blocksAround(gate, source);
        const { playback = gate.playback } = options;
        const findings = checkGate(gate, { playback, world, neighbours });
        return {
          file,
          name: gate.name,
          playback,
          passed: !findings.some(isBlocking),
          standing: world && standingOf(gate, world).pose,
          findings: findings.map((each) => ({ ...each, fixes: each.fixes.map(({ label }) => label) })),
        };
      });
      if (options.json) printJson(results);
      else {
        for (const result of results) console.log(describe(result));
        // The one line of a lone, sound gate says it all.
        if (files.length > 1 || results[0]?.findings.length)
          console.log(summaryOf(results, files.length - results.length));
      }
      if (results.some(({ passed }) => !passed)) process.exitCode = EXIT_FAILURE;
    });
}

/** A source in the gate's coordinates. Between a schematic and a world, the schematic's origin applies. */
function blocksAround(gate: Gate, source: Source): BlockSource {
  const { info } = source;
  const isSchematic = info.kind === 'schematic';
  const blocks = source.blocks(isSchematic ? undefined : resolveDimension(info, gate.source.dimension));
  if (isSchematic && gate.source.kind === 'schematic') return blocks;
  const [east, up, south] = subtract(originOf(gate), info.origin ?? [0, 0, 0]);
  return { blockAt: (x, y, z) => blocks.blockAt(x + east, y + up, z + south) };
}

/** One bad file fails the run, but does not keep the others from being checked. */
function eachThatWorks<T, Done>(items: readonly T[], work: (item: T) => Done): Done[] {
  return items.flatMap((item) => {
    try {
      return [work(item)];
    } catch (error) {
      console.error(`gatewright: ${printable(messageOf(error))}`);
      process.exitCode = EXIT_FAILURE;
      return [];
    }
  });
}

function tallyOf(findings: Result['findings']): string {
  return (['error', 'warning'] as const)
    .map((severity) =>
      count(findings.filter((each) => each.severity === severity && !each.accepted).length, severity),
    )
    .join(', ');
}

function summaryOf(results: readonly Result[], unchecked: number): string {
  const passed = results.filter((result) => result.passed).length;
  const tally = tallyOf(results.flatMap(({ findings }) => findings));
  const rest = unchecked > 0 ? ` ${count(unchecked, 'file')} could not be checked.` : '';
  return `Checked ${count(results.length, 'gate')}: ${passed} passed, ${results.length - passed} failed (${tally}).${rest}`;
}

function describe({ file, name, playback, standing, findings }: Result): string {
  const pose = standing && standing !== 'closed' ? `, ${standing} in this world` : '';
  return [
    `${file}: ${JSON.stringify(name)} (${playback}${pose}): ${tallyOf(findings)}`,
    ...findings.map(
      ({ accepted, severity, rule, message }) => `  ${accepted ? 'accepted' : severity} [${rule}] ${message}`,
    ),
  ]
    .map(printable)
    .join('\n');
}
