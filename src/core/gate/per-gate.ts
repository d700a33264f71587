import { PLAYBACK_NAMES, type Gate, type PlaybackName } from './gate.ts';

/** Remembers a result for as long as its gate lives. Gates are never changed in place. */
export function perGate<T>(
  make: (gate: Gate, playback: PlaybackName) => T,
): (gate: Gate, playback?: PlaybackName) => T {
  const made = new Map(PLAYBACK_NAMES.map((name) => [name, new WeakMap<Gate, T>()]));
  return (gate, playback = gate.playback) => {
    const known = made.get(playback)!;
    if (!known.has(gate)) known.set(gate, make(gate, playback));
    return known.get(gate)!;
  };
}
