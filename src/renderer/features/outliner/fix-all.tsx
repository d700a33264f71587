// Offers the fixes that the selected gates have, and makes one of them in all at once.
import { Wrench } from 'lucide-react';
import { count } from '../../../core/base/text.ts';
import { boxAround } from '../../../core/blocks/box.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { loadForEditing, placingEdits, withWorldEdit } from '../../state/edit-world.ts';
import { changeWork, currentWork, selectedGates, withGates } from '../../state/work.ts';
import { currentWorld, standsIn } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Badge } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';
import { checkAll, fixedByName, verdictFor } from './verdicts.ts';

export async function fixAll(): Promise<void> {
  if (!(await withProgress('Checking', async () => checkAll().then(() => true)))) return;
  const offers = selectedGates(currentWork()).flatMap(
    (gate) => verdictFor(gate.id)?.fixes.map((name) => ({ name, gate })) ?? [],
  );
  const byName = [...Map.groupBy(offers, ({ name }) => name)].sort(([, a], [, b]) => b.length - a.length);
  if (byName.length === 0)
    return notify('info', 'None of the selected gates has a problem that one click mends.');
  const chosen = await showDialog<string>((close) => (
    <Dialog title="Fix all" onDismiss={close} buttons={<Button onPress={() => close()}>Cancel</Button>}>
      <ul aria-label="Fixes">
        {byName.map(([name, { length }]) => (
          <li key={name}>
            <button type="button" className="list-button" onClick={() => close(name)}>
              <Wrench />
              <span className="grow">{name}</span>
              <Badge>{count(length, 'gate')}</Badge>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  ));
  if (chosen)
    await fixEach(
      chosen,
      offers.filter(({ name }) => name === chosen).map(({ gate }) => gate),
    );
}

async function fixEach(name: string, gates: readonly Gate[]): Promise<void> {
  const fixed = await withProgress(name, async ({ signal, report }) => {
    let work = currentWork();
    for (const [index, gate] of gates.entries()) {
      report(index / gates.length);
      const each = await fixedByName(gate.id, name);
      if (!each) continue;
      work = withGates(work, [each.gate]);
      if (each.edits.length > 0 && standsIn(gate, currentWorld())) {
        await loadForEditing(boxAround(each.edits.map(({ pos }) => pos)));
        work = withWorldEdit(work, placingEdits(each.edits));
      }
      signal.throwIfAborted();
    }
    return work;
  });
  if (!fixed) return;
  changeWork(name, fixed);
  notify('success', `Fixed ${count(gates.length, 'gate')}.`);
}
