import { expect, it } from 'vitest';
import { GifWriter } from './gif.ts';

const filled = (value) => new Uint8ClampedArray(8 * 8 * 4).fill(value);
const FRAME_HEADER = /\x21\xf9..(.)/gs;

it('makes one longer frame of those that are alike', () => {
  const sky = [
    [0, 0, 90],
    [0, 0, 200],
  ];
  const writer = new GifWriter({ width: 8, height: 8, sky, samples: [filled(20), filled(220)] });
  for (const value of [20, 20, 20, 220]) writer.add(filled(value), 50);
  const file = String.fromCharCode(...writer.finish());
  expect([...file.matchAll(FRAME_HEADER)].map(([, delay]) => delay.charCodeAt(0))).toEqual([15, 5]);
});
