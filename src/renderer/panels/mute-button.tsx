import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreferences } from '../state/preferences.ts';
import { CommandButton } from './command-button.tsx';

export function MuteButton(): ReactNode {
  return <CommandButton command="mute" icon={usePreferences(({ isMuted }) => isMuted) ? VolumeX : Volume2} />;
}
