import type { ReactNode } from 'react';
import logoUrl from '../../../resources/icon.svg';

export function Logo({ size }: { readonly size: number }): ReactNode {
  return <img src={logoUrl} width={size} height={size} alt="" draggable={false} />;
}
