import { InvalidArgumentError, type Command } from 'commander';
import { GatewrightError } from '../../core/base/errors.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { listPlaces } from '../../core/servers/places.ts';
import { dataVersionOf } from '../../core/servers/profile.ts';
import { DIALECTS } from '../../core/servers/sync/dialects.ts';
import type { MissingValue, PlanRow, UploadPlan } from '../../core/servers/sync/plan.ts';
import type { UploadOptions } from '../../core/servers/sync/request.ts';
import { EXIT_FAILURE, printable, printJson } from '../io/output.ts';
import {
  noteLine,
  rowLine,
  showReport,
  tally,
  withEndpoint,
  withRemoteOptions,
  type RemoteOptions,
} from '../io/remote.ts';

interface Options extends RemoteOptions {
  readonly domain?: number | string;
  readonly district?: number | string;
  readonly street?: number | string;
  readonly worldName?: string;
  readonly gameVersion?: string;
  readonly library?: boolean;
  readonly createPlaces?: boolean;
  readonly dryRun?: boolean;
  readonly activate?: boolean;
  readonly ignoreChecks?: boolean;
}

const FLAGS: Partial<Record<MissingValue, string>> = {
  domain: '--domain',
  district: '--district',
  street: '--street',
  worldName: '--world-name',
};

export function register(program: Command): void {
  const command = program
    .command('upload')
    .description('check gates, send them to a server and verify them; safe to repeat')
    .argument('[gates...]', '.gate.json files, or folders of them');
  withRemoteOptions(command)
    .option('--library', 'upload every gate in the library too')
    .option('--domain <id>', 'an id or a name', idOrName)
    .option('--district <id>', 'an id or a name', idOrName)
    .option('--street <id>', 'an id or a name', idOrName)
    .option('--create-places', 'create the domains, districts and streets that the server lacks')
    .option('--world-name <name>', "the server's name for these gates' world; it is remembered")
    .option('--game-version <release>', 'spell blocks as this release does, such as 1.21.4', release)
    .option('--dry-run', 'print the plan and send nothing')
    .option('--activate', 'activate new gates once they are verified')
    .option('--force', 'overwrite changes made on the server')
    .option('--ignore-checks', 'upload gates that fail their checks')
    .action(async (paths: string[], options: Options) => {
      if (paths.length === 0 && !options.library)
        command.error('error: name gate files or folders, or add --library');
      await upload(paths, options);
    });
}

async function upload(paths: readonly string[], options: Options): Promise<void> {
  const { planUpload, sourcesFromFiles } = await import('../../main/upload/plan.ts');
  const { runUpload } = await import('../../main/upload/run.ts');
  const { saveReport } = await import('../../main/upload/report-file.ts');
  const { Library } = await import('../../main/library/library.ts');
  const { domain, district, street, worldName, activate, force, ignoreChecks, createPlaces } = options;
  const rules: UploadOptions = {
    activate,
    force,
    ignoreChecks,
    createPlaces,
    all: { domain, district, street, worldName },
  };

  await withEndpoint(options, async ({ profile, ...rest }, task) => {
    const endpoint = {
      ...rest,
      profile: { ...profile, gameVersion: options.gameVersion ?? profile.gameVersion },
    };
    const library = new Library(endpoint.db);
    const stored = options.library ? library.summaries({ order: 'name' }) : [];
    const sources = [...sourcesFromFiles(paths), ...stored.map(({ id }) => ({ gate: library.gate(id) }))];
    if (sources.length === 0)
      throw new GatewrightError(`There are no gates in ${paths.join(', ') || 'the library'}.`);

    if (!options.dryRun) {
      const told = new Set<string>();
      const onPlan = (plan: UploadPlan): void => {
        for (const note of plan.rows.flatMap(({ notes }) => notes)) told.add(note);
        console.error(
          planText(
            plan,
            (row) => row.action !== 'unchanged' && (row.reason !== '' || remarksOn(row).length > 0),
          ),
        );
      };
      return showReport(
        await runUpload(endpoint, sources, rules, { ...task, onPlan }),
        options,
        (note) => !told.has(note),
      );
    }
    const plan = await planUpload(endpoint, sources, rules, task);
    if (options.json) printJson(plan);
    else console.log(planText(plan, () => true));
    if (plan.rows.some(({ action }) => action === 'blocked' || action === 'conflict'))
      process.exitCode = EXIT_FAILURE;
    if (options.report) saveReport(options.report, plan);
  });
}

function planText(
  { rows, url, dialect, notes, places, missingPlaces, newPlaces }: UploadPlan,
  isShown: (row: PlanRow) => boolean,
): string {
  const flags = new Set(rows.flatMap(({ missing }) => missing.flatMap((value) => FLAGS[value] ?? [])));
  const { label, createsPlaces } = DIALECTS[dialect];
  const offered = missingPlaces.filter(
    ({ kind }) => createsPlaces && !places[kind].some(({ isNew }) => isNew),
  );
  return [
    ...rows
      .filter(isShown)
      .flatMap((row) => [rowLine(row.action, row.name, row.reason), ...remarksOn(row).map(noteLine)]),
    `Plan for ${url}, ${label}, ${tally(rows.map(({ action }) => action))}`,
    ...(flags.size > 0 ? [`Give the missing values with ${[...flags].join(', ')}.`] : []),
    ...(newPlaces.length > 0 ? [printable(`The upload creates ${listPlaces(newPlaces)}.`)] : []),
    ...(offered.length > 0 ? [printable(`--create-places creates ${listPlaces(offered)}.`)] : []),
    ...(rows.some(({ action }) => action === 'conflict')
      ? ['--force overwrites what was changed on the server.']
      : []),
    ...notes.map(printable),
  ].join('\n');
}

function remarksOn({ findings, notes, worldEdits, reason }: PlanRow): string[] {
  return [
    ...findings
      .filter(({ message }) => !reason.includes(message))
      .map(({ severity, message }) => `${severity}: ${message}`),
    ...notes,
    ...worldEdits.map(({ pos, to }) => `The live world needs ${to} at ${cellKey(pos)}.`),
  ];
}

function idOrName(text: string): number | string {
  if (/^\s*(-\d+|0*)\s*$/.test(text)) throw new InvalidArgumentError('Write an id from 1 up, or a name.');
  return /^\d+$/.test(text) ? Number(text) : text;
}

function release(text: string): string {
  if (!dataVersionOf(text)) throw new InvalidArgumentError('Write a release from 1.13 on, such as 1.21.4.');
  return text;
}
