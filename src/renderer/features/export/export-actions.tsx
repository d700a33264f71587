import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import type { SourceInfo } from '../../../core/blocks/source-info.ts';
import type { Course } from '../../../core/course/course.ts';
import { defaultVersionOf } from '../../../core/datapack/server.ts';
import { dataPackVersionFor } from '../../../core/datapack/writing/version.ts';
import { listed, type Selection } from '../../../core/edit/selection.ts';
import { structureOf } from '../../../core/findings/neighbours.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import type { ResultOf } from '../../../preload/contract/calls.ts';
import type { Exported } from '../../../preload/contract/export-calls.ts';
import { writeBlocks } from '../../actions/write-blocks.tsx';
import { call } from '../../state/bridge.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { ExportDialog, type ExportChoices, type PackFacts, type Subject } from './export-dialog.tsx';

/** A pack's settings are offered again until the window closes. */
let last: ExportChoices = {
  format: 'schem',
  part: 'closed',
  server: {},
  namespace: 'gatewright',
  motion: 'smooth',
  goesIntoWorld: false,
};

function openSave(): SourceInfo | undefined {
  const info = currentWorld()?.info;
  return info?.kind === 'world' ? info : undefined;
}

async function askChoices(
  name: string,
  subject: Subject,
  format: ExportChoices['format'],
  pack?: PackFacts,
): Promise<ExportChoices | undefined> {
  const first: ExportChoices = { ...last, format, part: 'closed' };
  const choices = await showDialog<ExportChoices>((close) => (
    <ExportDialog
      title={`Export ${name}`}
      subject={subject}
      world={openSave()?.name}
      pack={pack}
      first={first}
      close={close}
    />
  ));
  last = choices ?? last;
  return choices;
}

/** @param gates Each is a gate, or the id of one in the library. */
export async function exportGates(
  gates: (Gate | string)[],
  suggested: ExportChoices['format'],
): Promise<void> {
  const name = typeof gates[0] === 'object' ? `“${gates[0].name}”` : count(gates.length, 'gate');
  // A gate's delays and triggers mean little without the rest of its structure.
  const whole = gates.flatMap<Gate | string>((gate) =>
    typeof gate === 'string' ? gate : structureOf(gate, currentWork().gates.values()),
  );
  const others = whole.length - gates.length;
  const choices = await askChoices(name, 'gates', suggested, {
    alsoHolds: others > 0 ? `It also holds ${count(others, 'other gate')} of the same structure.` : undefined,
    usualVersion: (chosen) => usualVersion(chosen, whole),
  });
  if (!choices) return;
  const { format, part } = choices;
  if (format === 'datapack') await exportPack(choices, whole);
  else await report(await call('exportSchematics', { gates, format, part }));
}

export async function exportCourse(course: Course): Promise<void> {
  const choices = await askChoices(`“${course.name}” as a data pack`, 'course', 'datapack', {
    usualVersion: (chosen) => usualVersion(chosen, []),
  });
  if (choices) await exportPack(choices, [], [course]);
}

/** Unknown for gates of the library, which only the main process reads. */
function usualVersion(
  { goesIntoWorld }: ExportChoices,
  gates: readonly (Gate | string)[],
): string | undefined {
  // A course does not know its world's version, and a gate's world may have been upgraded since.
  const ofSave = goesIntoWorld || gates.length === 0 ? openSave()?.dataVersion : undefined;
  if (ofSave) return dataPackVersionFor(ofSave).name;
  return gates.every((gate) => typeof gate !== 'string') ? defaultVersionOf(gates).name : undefined;
}

async function exportPack(
  choices: ExportChoices,
  gates: (Gate | string)[],
  courses?: Course[],
): Promise<void> {
  const { server, namespace, motion, goesIntoWorld } = choices;
  const save = goesIntoWorld ? openSave() : undefined;
  const gameVersion = server.gameVersion ?? usualVersion(choices, gates);
  const args = { ...server, gameVersion, gates, courses, namespace, smooth: motion === 'smooth' };
  const write = (replaces: boolean): Promise<ResultOf<'exportDataPack'>> =>
    call('exportDataPack', { ...args, into: save && { world: save.path, replaces } });

  let pack = await write(false);
  if (pack && 'taken' in pack) {
    const text = `${pack.taken} is there already. Any gate that only it holds will stop working.`;
    pack = (await ask('Replace the data pack?', text, { Replace: 'primary' })) ? await write(true) : null;
  }
  if (!pack || 'taken' in pack) return;
  const toggles = [...pack.structurePrefixes, ...pack.prefixes].map((prefix) => `${prefix}/toggle`);
  const functions = [...toggles, ...(courses ? [] : [`${namespace}:selftest`]), `${namespace}:status`];
  await report(
    pack,
    <>
      <p className="muted">
        {save ? 'Run' : `Put it in the datapacks folder of a Minecraft ${pack.gameVersion} world, run`}{' '}
        /reload, and then any of these:
      </p>
      <textarea
        className="input command-lines"
        aria-label="Commands"
        readOnly
        value={functions.map((id) => `/function ${id}`).join('\n')}
      />
      <p className="muted">{pack.limits.join(' ')}</p>
    </>,
  );
}

/** With no selection, the whole of a schematic. */
export async function exportBlocks(selection?: Selection): Promise<void> {
  const { info, dimension } = currentWorld()!;
  const format = (await askChoices(selection ? 'the selection' : `“${info.name}”`, 'blocks', 'schem'))
    ?.format;
  if (!format || format === 'datapack') return;
  const { patches } = currentWork().edits;
  const name = `${info.name} ${selection ? 'selection' : 'export'}`;
  await report(
    await writeBlocks('Export', {
      path: info.path,
      dimension,
      patches,
      selection: selection && listed(selection),
      name,
      format,
    }),
  );
}

async function report(exported: Exported | null, advice?: ReactNode): Promise<void> {
  if (!exported) return;
  const { path, warnings } = exported;
  if (!advice && warnings.length === 0) return notify('success', `Exported to ${path}.`);
  await showDialog((close) => (
    <Dialog
      title="Exported"
      onDismiss={close}
      buttons={
        <Button look="primary" onPress={() => close()}>
          Done
        </Button>
      }
    >
      <Callout tone="success">{path}</Callout>
      {warnings.map((warning, index) => (
        <Callout key={index} tone="warning">
          {warning}
        </Callout>
      ))}
      {advice}
    </Dialog>
  ));
}
