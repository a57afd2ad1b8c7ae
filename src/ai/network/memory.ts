// What a kernel keeps beside its weights. The AssemblyScript reads this file too, so it holds nothing but
// whole-number constants.

/** A slot keeps a first-layer sum. One always holds zeros, and one is the kernel's own. */
export const ZERO_SLOT = 0;
export const WORK_SLOT = 1;
export const FIRST_FREE_SLOT = 2;
export const SLOTS = 256;
/** The longest list of inputs in one call. */
export const MOST_INPUTS = 4096;
/** A place in a list that turns nothing on. */
export const NO_INPUT = 0x3fff_ffff;
export const MOST_SECOND_UNITS = 32;

// Byte addresses, with room for 4-byte numbers. The compiler has the bytes before them, and the weights follow
// the slots.
export const INPUTS_ADDRESS = 4096;
export const SECOND_SUMS_ADDRESS = INPUTS_ADDRESS + 4 * MOST_INPUTS;
export const SLOTS_ADDRESS = SECOND_SUMS_ADDRESS + 4 * MOST_SECOND_UNITS;
