import { Palette } from 'lucide-react';
import type { Commands } from '../../state/command.ts';
import { showPacksDialog } from './packs-dialog.tsx';
import { reloadPacks, type PackState } from './packs.ts';

export const PACK_COMMANDS = {
  choosePacks: { label: 'Textures and packs…', icon: Palette, menu: ['View', 'packs'], run: showPacksDialog },
  reloadPacks: {
    label: 'Read the packs again',
    menu: ['View', 'packs'],
    isEnabled: ({ packs }) => packs.stack.length > 0,
    run: reloadPacks,
  },
} satisfies Commands<{ packs: PackState }>;
