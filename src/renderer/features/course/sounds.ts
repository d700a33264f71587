import { playVoices } from '../../actions/play-sounds.ts';

/** Each is a few notes, in hertz. */
const SOUNDS = {
  pass: { wave: 'sine', notes: [880, 1320] },
  miss: { wave: 'sawtooth', notes: [165, 110] },
  finish: { wave: 'triangle', notes: [523, 659, 784, 1047] },
} as const;
const NOTE_SECONDS = 0.09;
const LEVEL = 0.12;

export function playSound(name: keyof typeof SOUNDS): void {
  const { wave, notes } = SOUNDS[name];
  playVoices(
    notes.map((hertz, index) => ({
      wave,
      hertz,
      level: LEVEL,
      delay: index * NOTE_SECONDS,
      seconds: 3 * NOTE_SECONDS,
    })),
  );
}
