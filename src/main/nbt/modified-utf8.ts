// NBT strings are Java's modified UTF-8, which spells NUL and emoji differently from the standard.
import { MUtf8Decoder, MUtf8Encoder } from 'mutf-8';

const decoder = new MUtf8Decoder('mutf-8', { fatal: true, ignoreBOM: true });
const encoder = new MUtf8Encoder();

export function decodeString(bytes: Buffer, start: number, end: number): string {
  let at = start;
  while (at < end && bytes[at]! < 0x80) at++;
  if (at === end) return bytes.toString('latin1', start, end);
  try {
    return decoder.decode(bytes.subarray(start, end));
  } catch {
    // Some tools write standard UTF-8.
    return bytes.toString('utf8', start, end);
  }
}

export function encodeString(text: string): Uint8Array {
  return encoder.encode(text);
}
