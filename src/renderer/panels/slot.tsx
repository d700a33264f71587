import type { ReactNode } from 'react';
import type { SlotName, SlotProps } from '../state/feature.ts';
import { installedFeatures } from '../state/registry.ts';

/** What the features add to a place in the window. */
export function Slot({ name, ...props }: { readonly name: SlotName } & SlotProps): ReactNode {
  return installedFeatures().map(({ slots }, index) => {
    const Part = slots?.[name];
    return Part && <Part key={index} {...props} />;
  });
}
