// The name that a captured gate has until the user gives it one.
import type { GateType } from '../gate/gate.ts';

const SUGGESTED_NAMES: Record<GateType, string> = {
  SLIDING: 'Portcullis',
  TRAP: 'Trap',
  DRAWBRIDGE: 'Drawbridge',
  DOUBLE_DOORS: 'Double doors',
};

export function suggestedName(type: GateType, taken: ReadonlySet<string>): string {
  return unusedName(SUGGESTED_NAMES[type], taken);
}

/** "Portcullis", then "Portcullis 2". */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
  return unused;
}
