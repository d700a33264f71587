// The DataVersions at which the stored form of blocks changed.

/** 1.13, the first release with block names in place of numeric ids. */
export const FLATTENING = 1519;
/** 18w43a, for 1.14: the game can light a stored chunk afresh. */
export const RELIGHTING = 1901;
/** 20w17a, for 1.16: an index no longer spans two longs. */
export const PADDED_INDICES = 2529;
/** 21w43a, for 1.18: chunks lose their `Level` wrapper. */
export const NO_LEVEL_WRAPPER = 2844;
/** 1.20: signs have text on both sides. */
export const TWO_SIDED_SIGNS = 3463;
/** For 26.3: palette keys are `id` and `properties`, and a default state is a bare string. */
export const SHORT_PALETTES = 5006;
