import {
  BoxSelect,
  Brush,
  ClipboardPaste,
  Copy,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  PaintBucket,
  Pipette,
  Replace,
  Rotate3d,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  WandSparkles,
  X,
} from 'lucide-react';
import { add, cross, DOWN, scale, UP, type Vec3 } from '../../../core/blocks/position.ts';
import { axisOf, mirrorAlong, quarterTurns, type Turn } from '../../../core/blocks/turn.ts';
import { levelStep } from '../../../core/edit/brush.ts';
import { hasGate, hasWorld, type AppState } from '../../state/app-state.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { gaze } from './block-actions.ts';
import { BLOCK_SEARCH_ID } from './block-palette.tsx';
import { chooseTool, select, useEdit, type EditState, type ToolId } from './edit-state.ts';
import { chooseReplaced } from './replace-dialog.tsx';
import {
  copySelection,
  deleteSelection,
  fillSelection,
  moveSelection,
  turned,
  turnSelection,
} from './selection-actions.ts';

type EditCommand = Command<{ edit: EditState }>;

function isEditing(state: AppState): boolean {
  return isInMode(state, 'edit') && (hasGate(state) || hasWorld(state));
}

function hasSelection(state: AppState): boolean {
  return isEditing(state) && state.blocks.selection !== null;
}

function tool(id: ToolId, label: string, icon: Command['icon'], key: string): EditCommand {
  return {
    label,
    icon,
    keys: [key],
    menu: ['Edit', 'tools'],
    isEnabled: isEditing,
    isChecked: ({ edit }) => edit.tool === id && !edit.carried,
    run: () => chooseTool(id),
  };
}

function onSelection(label: string, icon: Command['icon'], keys: string[], run: () => unknown): EditCommand {
  return { label, icon, keys, menu: ['Edit', 'selection'], isEnabled: hasSelection, run };
}

const ahead = (): Vec3 => levelStep(gaze());
const right = (): Vec3 => cross(ahead(), UP);

function moving(way: string, key: string, step: () => Vec3): EditCommand {
  const run = (): Promise<void> => moveSelection((min) => add(min, step()));
  return { ...onSelection(`Move the selection ${way}`, undefined, [key], run), menu: ['Edit', 'move'] };
}

/** Turns what is carried, or else the selection. A gate turns only about the upright, by `quarters`. */
function turning(
  label: string,
  icon: Command['icon'],
  key: string,
  turn: () => Turn,
  quarters?: number,
): EditCommand {
  return {
    label,
    icon,
    keys: [key],
    menu: ['Edit', 'turn'],
    isEnabled(state) {
      const { carried } = state.edit;
      return carried
        ? isEditing(state) && ('clip' in carried || quarters !== undefined)
        : hasSelection(state);
    },
    run({ edit: { carried } }) {
      if (!carried) return turnSelection(label, turn());
      return useEdit.setState({
        carried:
          'clip' in carried
            ? { clip: turned(carried.clip, turn()) }
            : { ...carried, quarters: carried.quarters + quarters! },
      });
    },
  };
}

function tipAway(): Turn {
  const [x, , z] = right();
  return quarterTurns(axisOf(right()), -(x + z));
}

export const TOOL_COMMANDS = {
  selectTool: tool('select', 'Select a box', BoxSelect, 'V'),
  magicTool: tool('magic', 'Select joined blocks', WandSparkles, 'G'),
  placeTool: tool('place', 'Place blocks', Brush, 'B'),
  removeTool: tool('remove', 'Remove blocks', Eraser, 'N'),
  pickTool: tool('pick', 'Pick a block', Pipette, 'I'),
} satisfies Commands<{ edit: EditState }>;

export const EDIT_COMMANDS = {
  ...TOOL_COMMANDS,
  searchBlocks: {
    label: 'Search for a block',
    menu: ['Edit', 'tools'],
    keys: ['/'],
    isEnabled: isEditing,
    run: () => document.getElementById(BLOCK_SEARCH_ID)?.focus(),
  },
  fillBlocks: onSelection('Fill the selection', PaintBucket, ['Shift+F'], fillSelection),
  replaceBlocks: onSelection('Replace in the selection…', Replace, ['Mod+Shift+F'], chooseReplaced),
  deleteBlocks: onSelection('Delete the selected blocks', Trash2, ['Delete', 'Backspace'], () =>
    deleteSelection(),
  ),
  copyBlocks: onSelection('Copy blocks', Copy, ['Mod+C'], copySelection),
  cutBlocks: onSelection(
    'Cut blocks',
    Scissors,
    ['Mod+X'],
    async () => (await copySelection()) && deleteSelection('Cut'),
  ),
  pasteBlocks: {
    label: 'Paste blocks',
    icon: ClipboardPaste,
    menu: ['Edit', 'selection'],
    keys: ['Mod+V'],
    isEnabled: (state) => isEditing(state) && state.edit.clipboard !== null,
    run: ({ edit }) => useEdit.setState({ carried: { clip: edit.clipboard! }, corner: null }),
  },
  deselect: {
    label: 'Select nothing',
    icon: X,
    menu: ['Edit', 'selection'],
    keys: ['Escape'],
    isEnabled: (state) => hasSelection(state) || (isEditing(state) && state.edit.carried !== null),
    run: ({ edit, blocks }) => select(edit.carried ? blocks.selection : null),
  },
  rotateRight: turning('Rotate clockwise', RotateCw, 'R', () => quarterTurns('y', -1), -1),
  rotateLeft: turning('Rotate anticlockwise', RotateCcw, 'Shift+R', () => quarterTurns('y', 1), 1),
  tipAway: turning('Tip away', Rotate3d, 'T', tipAway),
  mirrorAcross: turning('Mirror left to right', FlipVertical2, 'H', () => mirrorAlong(axisOf(right()))),
  mirrorUp: turning('Mirror top to bottom', FlipHorizontal2, 'Shift+H', () => mirrorAlong('y')),
  moveLeft: moving('left', 'Alt+ArrowLeft', () => scale(right(), -1)),
  moveRight: moving('right', 'Alt+ArrowRight', right),
  moveAway: moving('away', 'Alt+ArrowUp', ahead),
  moveNearer: moving('nearer', 'Alt+ArrowDown', () => scale(ahead(), -1)),
  moveUp: moving('up', 'PageUp', () => UP),
  moveDown: moving('down', 'PageDown', () => DOWN),
} satisfies Commands<{ edit: EditState }>;
