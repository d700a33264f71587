import { GifWriter, type GifSetup } from './gif.ts';

/** The setup, each frame, and then the end. Each is answered, and the end with the file. */
export type GifRequest =
  GifSetup | { readonly pixels: Uint8ClampedArray; readonly milliseconds: number } | 'end';

let writer: GifWriter;

self.onmessage = ({ data }: MessageEvent<GifRequest>): void => {
  if (data === 'end') return self.postMessage(writer.finish());
  if ('pixels' in data) writer.add(data.pixels, data.milliseconds);
  else writer = new GifWriter(data);
  self.postMessage(null);
};
