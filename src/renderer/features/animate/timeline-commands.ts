import {
  ArrowLeftRight,
  ArrowUpDown,
  Boxes,
  ChevronLeft,
  ChevronRight,
  Layers2,
  Play,
  Repeat,
  Rewind,
  SkipBack,
  SkipForward,
  Video,
  VolumeX,
} from 'lucide-react';
import { otherWay } from '../../../core/gate/timing.ts';
import { hasGate, type AppState } from '../../state/app-state.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { duration, seek, stepBy, togglePlaying, usePlayhead } from '../../state/playhead.ts';
import { setPreferences } from '../../state/preferences.ts';
import { recordTimeline } from './record-timeline.ts';

function isShown(state: AppState): boolean {
  return hasGate(state) && isInMode(state, 'animate', 'capture');
}

function transport(label: string, icon: Command['icon'], keys: string, run: () => void): Command {
  return { label, icon, keys: [keys], menu: ['Timeline', 'transport'], isEnabled: isShown, run };
}

function repeating(label: string, icon: Command['icon'], repeat: 'loop' | 'ping-pong'): Command {
  const isChecked = ({ playhead }: AppState): boolean => playhead.repeat === repeat;
  return {
    label,
    icon,
    menu: ['Timeline', 'repeat'],
    isEnabled: isShown,
    isChecked,
    run: (state) => usePlayhead.setState({ repeat: isChecked(state) ? 'once' : repeat }),
  };
}

function aid(label: string, icon: Command['icon'], key: 'showsOnionSkin' | 'showsSweep'): Command {
  const isChecked = ({ playhead }: AppState): boolean => playhead[key];
  return {
    label,
    icon,
    menu: ['Timeline', 'aids'],
    isEnabled: isShown,
    isChecked,
    run: (state) => usePlayhead.setState({ [key]: !isChecked(state) }),
  };
}

export const TIMELINE_COMMANDS = {
  play: transport('Play or pause', Play, 'Space', () => togglePlaying(1)),
  reverse: transport('Rewind', Rewind, 'Shift+Space', () => togglePlaying(-1)),
  previousTick: transport('Previous tick', ChevronLeft, ',', () => stepBy(-1)),
  nextTick: transport('Next tick', ChevronRight, '.', () => stepBy(1)),
  toStart: transport('Go to the start', SkipBack, 'Home', () => seek(0)),
  toEnd: transport('Go to the end', SkipForward, 'End', () => seek(duration())),
  switchWay: transport('Show the opening or the closing', ArrowUpDown, 'T', () =>
    seek(0, otherWay(usePlayhead.getState().way)),
  ),
  loop: repeating('Loop', Repeat, 'loop'),
  pingPong: repeating('Ping-pong', ArrowLeftRight, 'ping-pong'),
  onionSkin: aid('Onion skin', Layers2, 'showsOnionSkin'),
  sweep: aid('Swept volume', Boxes, 'showsSweep'),
  recordGif: {
    label: 'Record a GIF…',
    icon: Video,
    menu: ['Timeline', 'record'],
    isEnabled: isShown,
    run: ({ gate }) => recordTimeline(gate!),
  },
  mute: {
    label: 'Mute sounds',
    icon: VolumeX,
    menu: ['Timeline', 'aids'],
    isChecked: ({ preferences }) => preferences.isMuted,
    run: ({ preferences }) => setPreferences({ isMuted: !preferences.isMuted }),
  },
} satisfies Commands;
