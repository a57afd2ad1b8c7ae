// The value network's layers and where they lie in memory. The AssemblyScript kernel reads this file too, so it
// holds nothing but whole-number constants.

/** Rectified units in the two hidden layers. The kernel needs a multiple of 128, and exactly 32. */
export const FIRST_UNITS = 128;
export const SECOND_UNITS = 32;

// Places among the weights. The first layer needs no bias, since some inputs are always on.
export const SECOND_LAYER = 0;
export const SECOND_BIAS = SECOND_LAYER + FIRST_UNITS * SECOND_UNITS;
export const OUTPUT_LAYER = SECOND_BIAS + SECOND_UNITS;
export const OUTPUT_BIAS = OUTPUT_LAYER + SECOND_UNITS;
/** A row of `FIRST_UNITS` weights for each input. */
export const FIRST_LAYER = OUTPUT_BIAS + SECOND_UNITS;

/** Integer weights, sums and log-odds count in 1,024ths. */
export const FRACTION_BITS = 10;

/** A slot keeps a first-layer sum. One always holds zeros, and one is the kernel's own. */
export const ZERO_SLOT = 0;
export const WORK_SLOT = 1;
export const FIRST_FREE_SLOT = 2;
export const SLOTS = 8;
/** The longest list of inputs in one call. */
export const MOST_INPUTS = 256;

// Byte addresses in the kernel's memory, with room for 4-byte numbers. The compiler has the bytes before them.
export const INPUTS_ADDRESS = 4096;
export const SECOND_SUMS_ADDRESS = INPUTS_ADDRESS + 4 * MOST_INPUTS;
export const SLOTS_ADDRESS = SECOND_SUMS_ADDRESS + 4 * SECOND_UNITS;
export const WEIGHTS_ADDRESS = SLOTS_ADDRESS + 4 * SLOTS * FIRST_UNITS;
