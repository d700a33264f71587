// Which client jar and resource packs the view is drawn with.
import { useEffect } from 'react';
import { create } from 'zustand';
import { jarFor, type ClientJar } from '../../../core/mesh/client-jar.ts';
import { ownModels } from '../../../core/mesh/own-models.ts';
import { packModels } from '../../../core/mesh/pack-models.ts';
import type { PacksRead } from '../../../core/mesh/resource-pack.ts';
import { FIRST_PACK_CHOICE, type PackChoice } from '../../../preload/contract/pack-calls.ts';
import { call } from '../../state/bridge.ts';
import { currentWorld, useWorld } from '../../state/world.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { fileName } from '../../ui/file-name.ts';
import { attempt, notify } from '../../ui/notices.ts';
import { setModels } from '../../viewport/models.ts';
import { useView } from '../../viewport/view-state.ts';
import { viewport } from '../../viewport/viewport.ts';

export interface PackState extends Omit<PacksRead, 'assets'> {
  readonly choice: PackChoice;
  readonly jars: readonly ClientJar[];
  /** What is drawn, or is being read. The first wins. */
  readonly stack: readonly string[];
}

export const usePacks = create<PackState>(() => ({
  choice: FIRST_PACK_CHOICE,
  jars: [],
  stack: [],
  refused: new Map(),
  skipped: [],
}));

export function refusal(path: string, why: string): string {
  return `${fileName(path)} cannot be used: ${why}.`;
}

export function automaticJar(): ClientJar | undefined {
  return jarFor(usePacks.getState().jars, currentWorld()?.info.gameVersion ?? null);
}

/** Keeps the models in step with the open world's version, for as long as the 3D view is shown. */
export function usePackModels(): void {
  const gameVersion = useWorld(({ world }) => world?.info.gameVersion);
  useEffect(() => {
    if (viewport.graphics !== 'none') void attempt(refreshPacks);
  }, [gameVersion]);
}

/** Looks for jars again, and reads the packs if others now apply. */
export async function refreshPacks(): Promise<void> {
  usePacks.setState(await call('packChoice'));
  await showChoice();
}

export async function changeChoice(change: Partial<PackChoice>): Promise<void> {
  const choice = { ...usePacks.getState().choice, ...change };
  usePacks.setState({ choice });
  await call('setPackChoice', choice);
  await showChoice();
}

/** Reads the files again, as after editing a pack. */
export function reloadPacks(): Promise<void> {
  return showStack(usePacks.getState().stack);
}

async function showChoice(): Promise<void> {
  const { choice, stack: shown } = usePacks.getState();
  const jar = choice.jar === 'auto' ? automaticJar()?.path : choice.jar === 'none' ? undefined : choice.jar;
  const stack = jar ? [...choice.packs, jar] : choice.packs;
  if (stack.join('\n') !== shown.join('\n')) await showStack(stack);
}

async function showStack(paths: readonly string[]): Promise<void> {
  const stack = [...paths];
  const isLatest = (): boolean => usePacks.getState().stack === stack;
  usePacks.setState({ stack });
  useView.setState({ isReadingPacks: true });
  try {
    const { assets, refused, skipped } = await call('readPacks', stack);
    if (!isLatest()) return;
    setModels(assets ? packModels(assets) : ownModels());
    usePacks.setState({ refused, skipped });
    if (!isDialogOpen()) for (const [path, why] of refused) notify('warning', refusal(path, why));
  } finally {
    if (isLatest()) useView.setState({ isReadingPacks: false });
  }
}
