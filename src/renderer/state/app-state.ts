// What is open: the world, its gates, the selections, the history and the playhead. Each has a small store in this
// folder, and `AppState` is one reading of them all, which commands are given. `feature.ts` says what a feature offers.
import type { History } from '../../core/base/history.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Preferences } from '../../preload/contract/preferences.ts';
import type { ListedServer } from '../../preload/contract/server-calls.ts';
import { useBlockSelection, type BlockSelection } from './block-selection.ts';
import { useLibrary } from './library.ts';
import { useNavigation, type Navigation } from './navigation.ts';
import { usePlayhead, type Playhead } from './playhead.ts';
import { usePreferences } from './preferences.ts';
import { useSaved, type SavedCopies } from './saved.ts';
import { useSelectedLeaf } from './selected-leaf.ts';
import { chosenServer, useServers } from './servers.ts';
import { currentGate, currentWork, useHistory, type Work } from './work.ts';
import { currentWorld, useWorld, type OpenWorld } from './world.ts';

export interface AppState extends Navigation {
  readonly history: History<Work>;
  readonly work: Work;
  /** The selected gate that the panels show. */
  readonly gate: Gate | null;
  readonly leaf: number;
  readonly world: OpenWorld | null;
  readonly saved: SavedCopies;
  readonly playhead: Playhead;
  readonly blocks: BlockSelection;
  /** The ids that are selected in the library. None while it is not shown. */
  readonly libraryIds: ReadonlySet<string>;
  readonly server: ListedServer | undefined;
  readonly preferences: Preferences;
}

export interface Store<State = unknown> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

export const SHARED_STORES: readonly Store[] = [
  useNavigation,
  useHistory,
  useSelectedLeaf,
  useWorld,
  useSaved,
  usePlayhead,
  useBlockSelection,
  useLibrary,
  useServers,
  usePreferences,
];

export function sharedState(): AppState {
  const navigation = useNavigation.getState();
  return {
    ...navigation,
    history: useHistory.getState(),
    work: currentWork(),
    gate: currentGate(),
    leaf: useSelectedLeaf.getState(),
    world: currentWorld(),
    saved: useSaved.getState(),
    playhead: usePlayhead.getState(),
    blocks: useBlockSelection.getState(),
    libraryIds: navigation.page === 'library' ? useLibrary.getState().selected : new Set(),
    server: chosenServer(),
    preferences: usePreferences.getState(),
  };
}

export function hasGate({ gate }: AppState): boolean {
  return gate !== null;
}

export function hasWorld({ world }: AppState): boolean {
  return world !== null;
}

export function hasSelectedGates({ libraryIds }: AppState): boolean {
  return libraryIds.size > 0;
}

/** Whether Edit mode works on the gate's own blocks, and not on the world. */
export function editsGate({ gate, world, blocks }: AppState = sharedState()): boolean {
  return gate !== null && (!world || blocks.prefersGate);
}
