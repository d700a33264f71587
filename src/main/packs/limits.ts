// docs/view.md states these.
import { MEGABYTE } from '../storage/limits.ts';

export const MAX_JSON_BYTES = 4 * MEGABYTE;
export const MAX_PNG_BYTES = 32 * MEGABYTE;
/** Of one file, with all the frames of an animation. */
export const MAX_TEXTURE_PIXELS = 4096 * 4096;
/** A whole pack at 512 pixels a block fits. */
export const MAX_PACK_PIXELS = 500_000_000;
export const MAX_PACK_JSON_BYTES = 128 * MEGABYTE;
export const MAX_BLOCKS = 20_000;
export const MAX_MODEL_ELEMENTS = 1024;
/** What graphics drivers allow in a texture array, our own patterns included. */
export const MAX_LAYERS = 2048;
/** Larger textures are scaled down to this. */
export const MAX_LAYER_SIZE = 64;
