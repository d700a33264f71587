// Edit mode: tools that work alike on the world and on the gate's own blocks, and stamping gates into a world.
import { Hammer } from 'lucide-react';
import type { Feature } from '../../state/feature.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { EditPanel } from './edit-panel.tsx';
import { EditScene } from './edit-scene.tsx';
import { followUndo } from './edit-session.ts';
import { preferGate, releaseWorld, useEdit, type EditState } from './edit-state.ts';
import { GATE_EDIT_COMMANDS } from './gate-edit-commands.ts';

export const EDIT_FEATURE: Feature<{ edit: EditState }> = {
  stores: { edit: useEdit },
  commands: { ...GATE_EDIT_COMMANDS, ...EDIT_COMMANDS },
  mode: { id: 'edit', label: 'Edit', icon: Hammer, Scene: EditScene, Panel: EditPanel },
  onWorldChange(world, before) {
    releaseWorld();
    if (world?.info.path !== before?.info.path || world?.dimension !== before?.dimension) preferGate(false);
  },
  onWorldSave: releaseWorld,
  onHistoryChange: followUndo,
};
