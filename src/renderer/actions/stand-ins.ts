// Our own sound for each kind of the game's, since none of those may be shipped.
import type { SoundFamily } from '../../core/cues/families.ts';
import type { Voice } from '../ui/synth.ts';

/** Something struck: each overtone is fainter and dies sooner. */
function ring(
  hertz: number,
  overtones: readonly number[],
  level: number,
  seconds: number,
  delay = 0,
): Voice[] {
  return overtones.map((ratio, index) => ({
    wave: 'sine',
    hertz: hertz * ratio,
    level: level / (1 + index / 2),
    seconds: seconds / (1 + index / 3),
    delay,
  }));
}

function hiss(hertz: number, level: number, seconds: number, more?: Partial<Voice>): Voice {
  return { wave: 'noise', hertz, level, seconds, ...more };
}

function thump(hertz: number, level: number, seconds: number, delay = 0): Voice {
  return { wave: 'sine', hertz, glidesTo: hertz / 2, level, seconds, delay };
}

export function standIn(family: SoundFamily): Voice[] {
  switch (family) {
    case 'bell':
      return ring(620, [1, 2, 2.4, 3, 4.5], 0.16, 2);
    case 'horn':
      return [147, 148, 220].map((hertz) => ({
        wave: 'sawtooth',
        hertz,
        band: 520,
        level: 0.3,
        attack: 0.25,
        seconds: 2.2,
      }));
    case 'boom':
      return [hiss(420, 1.6, 1.5, { glidesTo: 60, sharpness: 0.5 }), thump(70, 0.35, 0.9)];
    case 'click':
      return [hiss(2600, 0.6, 0.03, { sharpness: 3 }), ...ring(1150, [1], 0.25, 0.05)];
    case 'chain':
      return [0, 0.04, 0.11, 0.15].flatMap((delay, link) => [
        ...ring(2300 + ((link * 530) % 900), [1, 1.47, 2.09], 0.08, 0.13, delay),
        hiss(5200, 0.15, 0.03, { delay }),
      ]);
    case 'ratchet':
      return [0, 1, 2, 3, 4, 5].map((tooth) =>
        hiss(1300 + tooth * 90, 1.3, 0.04, { sharpness: 5, delay: tooth * 0.06 }),
      );
    case 'piston':
      return [hiss(800, 0.5, 0.3, { glidesTo: 3200, attack: 0.08 }), thump(190, 0.35, 0.14, 0.16)];
    case 'clang':
      return [...ring(520, [1, 1.59, 2.76, 4.07, 5.4], 0.14, 0.8), hiss(3000, 0.25, 0.05)];
    case 'creak':
      // So slow a wave is heard as the catches of a hinge.
      return [760, 1450].map((band) => ({
        wave: 'sawtooth',
        hertz: 48,
        glidesTo: 130,
        band,
        sharpness: 7,
        level: 1.1,
        attack: 0.2,
        seconds: 0.75,
      }));
    case 'thud':
      return [thump(130, 0.5, 0.35), hiss(320, 0.9, 0.16)];
    case 'wood':
      return [...ring(310, [1, 1.8, 2.9], 0.22, 0.13), hiss(900, 0.4, 0.05)];
    case 'grind':
      return [0, 0.15, 0.3, 0.45].flatMap((delay) => [
        hiss(260, 1.3, 0.5, { delay, attack: 0.1, sharpness: 2 }),
        hiss(1100, 0.25, 0.4, { delay, attack: 0.05, sharpness: 2 }),
      ]);
    case 'stone':
      return [hiss(750, 1.1, 0.13, { sharpness: 1.5 }), hiss(1700, 0.4, 0.08, { delay: 0.04 })];
    case 'water':
      return [
        hiss(2400, 0.35, 0.6, { glidesTo: 900, attack: 0.04 }),
        ...[420, 640, 510].map((hertz, drop): Voice => ({
          wave: 'sine',
          hertz,
          glidesTo: hertz * 2.2,
          level: 0.16,
          seconds: 0.1,
          delay: 0.05 + drop * 0.11,
        })),
      ];
    case 'fire':
      return [
        hiss(500, 0.7, 0.9, { attack: 0.12 }),
        ...[0.05, 0.21, 0.28, 0.5].map((delay) => hiss(4200, 0.4, 0.02, { delay })),
      ];
    case 'magic':
      return [440, 554, 831].map((hertz, note) => ({
        wave: 'triangle',
        hertz,
        glidesTo: hertz * 1.5,
        level: 0.15,
        attack: 0.15,
        seconds: 1.1,
        delay: note * 0.1,
      }));
    case 'voice':
      return [600, 1050].map((band) => ({
        wave: 'sawtooth',
        hertz: 190,
        glidesTo: 120,
        band,
        sharpness: 4,
        level: 0.6,
        attack: 0.05,
        seconds: 0.45,
      }));
    case 'rustle':
      return [0, 0.09].map((delay) => hiss(3600, 0.3, 0.2, { delay, attack: 0.03 }));
  }
}
