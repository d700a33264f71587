// Sounds made from tones and filtered noise.
import { remember } from '../../core/base/remember.ts';

/** One part of a sound, which swells and dies away. Times are in seconds. */
export interface Voice {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly hertz: number;
  readonly glidesTo?: number;
  /** Filters it to a band around this. Noise is always filtered, around its own pitch. */
  readonly band?: number;
  readonly sharpness?: number;
  readonly level: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly seconds: number;
}

const SILENT = 1e-3;

const noiseOf = remember((audio: BaseAudioContext): AudioBuffer => {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
});

/** As in the game, a higher pitch also plays faster. */
export function synthesise(output: AudioNode, voices: readonly Voice[], volume: number, pitch: number): void {
  const audio = output.context;
  for (const voice of voices) {
    const { wave, hertz, glidesTo = hertz, band, sharpness = 1, level, delay = 0, attack = 0.003 } = voice;
    const start = audio.currentTime + delay / pitch;
    const end = start + voice.seconds / pitch;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: noiseOf(audio), loop: true })
        : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(audio, {
      type: 'bandpass',
      frequency: (band ?? hertz) * pitch,
      Q: sharpness,
    });
    ('frequency' in source ? source : filter).frequency
      .setValueAtTime(hertz * pitch, start)
      .exponentialRampToValueAtTime(glidesTo * pitch, end);
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * volume, start + attack / pitch)
      .exponentialRampToValueAtTime(SILENT * volume, end);
    (wave === 'noise' || band ? source.connect(filter) : source).connect(fade).connect(output);
    source.start(start);
    source.stop(end);
  }
}

/** An input that keeps any number of sounds at once from being much louder than one. */
export function limiter(audio: BaseAudioContext): AudioNode {
  const input = new DynamicsCompressorNode(audio, { threshold: -12, knee: 6, ratio: 20, attack: 0.001 });
  input.connect(new GainNode(audio, { gain: 0.6 })).connect(audio.destination);
  return input;
}
