// The features that start-up installed. Through here one feature runs another's command, by its id.
import { useSyncExternalStore } from 'react';
import { commitTyping } from '../ui/inputs.tsx';
import { attempt } from '../ui/notices.ts';
import { SHARED_STORES, sharedState, type AppState, type Store } from './app-state.ts';
import { isEnabled, type Command, type Commands } from './command.ts';
import type { Feature } from './feature.ts';

let features: readonly Feature[] = [];
let commands: Commands = {};
let ownStores: readonly [string, Store][] = [];

export function installFeatures(list: readonly Feature[]): void {
  features = list;
  commands = Object.fromEntries(list.flatMap((feature) => Object.entries(feature.commands)));
  ownStores = list.flatMap(({ stores = {} }) => Object.entries<Store>(stores));
}

export function installedFeatures(): readonly Feature[] {
  return features;
}

/** In the order of the menus. */
export function allCommands(): Commands {
  return commands;
}

export function commandOf(commandOrId: Command | string): Command {
  const command = typeof commandOrId === 'string' ? commands[commandOrId] : commandOrId;
  if (!command) throw new Error(`There is no command ${JSON.stringify(commandOrId)}.`);
  return command;
}

/** With what each feature's own stores hold. */
export function currentState(): AppState {
  return {
    ...Object.fromEntries(ownStores.map(([name, store]) => [name, store.getState()])),
    ...sharedState(),
  };
}

export function onStateChange(listener: () => void): () => void {
  const stops = [...SHARED_STORES, ...ownStores.map(([, store]) => store)].map((store) =>
    store.subscribe(listener),
  );
  return () => stops.forEach((stop) => stop());
}

export function useAppState<T extends string | number | boolean | null | undefined>(
  select: (state: AppState) => T,
): T {
  return useSyncExternalStore(onStateChange, () => select(currentState()));
}

export function runCommand(commandOrId: Command | string): void {
  commitTyping();
  const [command, state] = [commandOf(commandOrId), currentState()];
  if (isEnabled(command, state)) void attempt(() => command.run(state));
}
