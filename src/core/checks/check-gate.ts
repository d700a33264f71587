import type { Gate } from '../gate/gate.ts';
import { unlessTooLarge } from '../motion/sweep.ts';
import type { Finding, Report } from './finding.ts';
import { erases } from './rules/erases.ts';
import { gatesCollide } from './rules/gates-collide.ts';
import { jam } from './rules/jam.ts';
import { knkHoles } from './rules/knk-holes.ts';
import { knkKeyframes } from './rules/knk-keyframes.ts';
import { knkLimits } from './rules/knk-limits.ts';
import { knkLopsided } from './rules/knk-lopsided.ts';
import { knkLosses } from './rules/knk-losses.ts';
import { knkOpenPose } from './rules/knk-open-pose.ts';
import { leavesCollide } from './rules/leaves-collide.ts';
import { notChecked } from './rules/not-checked.ts';
import { opening } from './rules/opening.ts';
import { scraps } from './rules/scraps.ts';
import { specialBlocks } from './rules/special-blocks.ts';
import { staleCapture } from './rules/stale-capture.ts';
import { timing } from './rules/timing.ts';
import { unturned } from './rules/unturned.ts';
import { wallInLeaf } from './rules/wall-in-leaf.ts';
import { worldHeight } from './rules/world-height.ts';
import { sceneOf, type CheckOptions, type Rule } from './scene.ts';

/** Gate files store these names with the findings that they accept. docs/checks.md describes each. */
const RULES: Readonly<Record<string, Rule>> = {
  jam,
  erases,
  'world-height': worldHeight,
  'not-checked': notChecked,
  'leaves-collide': leavesCollide,
  'gates-collide': gatesCollide,
  opening,
  'stale-capture': staleCapture,
  'wall-in-leaf': wallInLeaf,
  scraps,
  'special-blocks': specialBlocks,
  unturned,
  timing,
  'knk-holes': knkHoles,
  'knk-keyframes': knkKeyframes,
  'knk-open-pose': knkOpenPose,
  'knk-lopsided': knkLopsided,
  'knk-losses': knkLosses,
  'knk-limits': knkLimits,
};

/** Errors come first, then warnings, then whatever has been accepted. */
export function checkGate(gate: Gate, options: CheckOptions = {}): Finding[] {
  const findingOf = (rule: string, report: Report): Finding => {
    const { key = '', severity, message, cells = [], ticks = null, fixes = [] } = report;
    const accepted = gate.acceptedFindings.some((each) => each.rule === rule && each.key === key);
    return { rule, key, severity, message, cells, ticks, accepted, fixes };
  };
  const findings = unlessTooLarge(
    () => {
      const scene = sceneOf(gate, options);
      return Object.entries(RULES).flatMap(([rule, check]) =>
        Array.from(check(scene), (report) => findingOf(rule, report)),
      );
    },
    (message) => [findingOf('too-large', { severity: 'error', message })],
  );
  const rank = ({ accepted, severity }: Finding): number => (accepted ? 2 : Number(severity === 'warning'));
  return findings.sort((a, b) => rank(a) - rank(b));
}
