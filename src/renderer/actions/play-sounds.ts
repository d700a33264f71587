import { once, uniqBy } from 'es-toolkit';
import { soundFamily } from '../../core/cues/families.ts';
import type { Cue } from '../../core/gate/cues.ts';
import { usePreferences } from '../state/preferences.ts';
import { limiter, synthesise, type Voice } from '../ui/synth.ts';
import { standIn } from './stand-ins.ts';

const MOST_AT_ONCE = 4;

const speakers = once(() => limiter(new AudioContext()));

export function playVoices(voices: readonly Voice[], volume: number = 1, pitch: number = 1): void {
  if (volume > 0 && !usePreferences.getState().isMuted) synthesise(speakers(), voices, volume, pitch);
}

/** Gates that make the same sound together are heard as one. */
export function playCues(cues: readonly Cue[]): void {
  const sounds = cues.filter(({ kind }) => kind === 'sound').sort((a, b) => b.volume - a.volume);
  const heard = uniqBy(sounds, ({ id, pitch }) => `${soundFamily(id)} ${pitch}`).slice(0, MOST_AT_ONCE);
  // In the game, a volume above 1 carries further and is no louder.
  for (const { id, volume, pitch } of heard) playVoices(standIn(soundFamily(id)), Math.min(1, volume), pitch);
}
