import { remember } from '../base/remember.ts';
import { PLAYBACK_NAMES, type Gate, type PlaybackName } from './gate.ts';

/** Remembers a result for each playback, for as long as its gate lives. */
export function perGate<T>(
  make: (gate: Gate, playback: PlaybackName) => T,
): (gate: Gate, playback?: PlaybackName) => T {
  const made = new Map(PLAYBACK_NAMES.map((name) => [name, remember((gate: Gate) => make(gate, name))]));
  return (gate, playback = gate.playback) => made.get(playback)!(gate);
}
