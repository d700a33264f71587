/** Each is a few notes, in hertz. */
const SOUNDS = {
  pass: { wave: 'sine', notes: [880, 1320] },
  miss: { wave: 'sawtooth', notes: [165, 110] },
  finish: { wave: 'triangle', notes: [523, 659, 784, 1047] },
} as const;
const NOTE_SECONDS = 0.09;
const VOLUME = 0.12;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  audio ??= new AudioContext();
  const { wave, notes } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const [tone, fade] = [new OscillatorNode(audio, { type: wave, frequency }), new GainNode(audio)];
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
