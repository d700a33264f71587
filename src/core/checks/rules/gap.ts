// A closed gate that leaves part of its gateway open, as the stub of a raised portcullis does.
import { takeWhile } from 'es-toolkit';
import { count } from '../../base/text.ts';
import { add, DOWN, scale, UP, type Vec3 } from '../../blocks/position.ts';
import { leafFromStub, withRaisedBy } from '../../capture/fit.ts';
import { Gateway } from '../../capture/infer/gateway.ts';
import { Probe, upTo } from '../../capture/infer/probe.ts';
import { HEADROOM } from '../../capture/infer/stance.ts';
import { shapeOf } from '../../capture/scan/shape.ts';
import { atCells } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { carryRigging } from '../../gate/rigging.ts';
import { solidOpenPose } from '../../motion/solid/solid.ts';
import type { CheckContext } from './context.ts';

export function* gap(context: CheckContext): Iterable<Report> {
  const { gate, closed, around } = context;
  const own = closed.map(({ pos }) => pos);
  if (shapeOf(own).isFlat) return;
  const gateway = new Gateway(around, own, gate.facing);
  // What lies under a drawbridge is its moat.
  const sides: [Vec3, string][] =
    gate.type === 'DRAWBRIDGE'
      ? [[UP, 'above']]
      : [
          [DOWN, 'under'],
          [UP, 'above'],
        ];
  for (const [step, where] of sides) {
    const rows = gateway.gap(step);
    if (rows === 0 || !gateway.hasJambs(step, 1)) continue;
    const edge = new Probe(around, own).end(step);
    const open = edge.flatMap((cell) => {
      const line = upTo(rows).map((far) => add(cell, scale(step, far)));
      return takeWhile(line, (pos) => gateway.isOpenAt(pos));
    });
    if (open.length * 2 <= edge.length) continue;
    yield {
      severity: 'warning',
      message: `Closed, the gate leaves a gap of ${count(new Set(open.map(([, y]) => y)).size, 'row')} ${where} it.`,
      ...atCells(open.map((pos) => ({ pos }))),
      ticks: { first: 0, last: 0 },
      fixes: extendFix(context),
    };
  }
}

/** Takes the blocks, where they were built, for the stub of a raised portcullis. */
function extendFix({ gate, closed, around }: CheckContext): Fix[] {
  const { type, facing, leaves } = gate;
  if (type !== 'SLIDING' || leaves.length > 1) return [];
  const { capture, openBlocks, ...old } = leaves[0]!;
  const built = capture?.pose === 'open' ? solidOpenPose(leaves[0]!, facing) : closed;
  const stub = built.length > 0 ? leafFromStub(around, built, facing) : undefined;
  if (stub?.motion.kind !== 'slide' || stub.motion.distance < HEADROOM) return [];
  const raised = capture && {
    capture: withRaisedBy({ ...capture, pose: 'open', fit: true }, around, built, facing),
  };
  // What hung on the blocks as they were built now hangs there when the gate is open.
  const rise = capture?.pose === 'open' && old.motion.kind === 'slide' ? old.motion.distance : 0;
  const lowered = { ...old, anchor: add(old.anchor, scale(UP, rise - stub.motion.distance)) };
  return [
    {
      kind: 'gate',
      label: 'Extend it to fill its opening',
      gate: carryRigging(
        { ...gate, leaves: [lowered] },
        { ...gate, leaves: [{ ...old, ...stub, ...raised }] },
      ),
    },
  ];
}
