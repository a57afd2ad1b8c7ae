// A value network takes inputs that are on or off, through one or two layers of rectified units, to an output.
// The first layer is a sum of one row for each input that is on, so it can be updated as inputs change.

export interface NetworkShape {
  /** The `network` of a weights file. It changes whenever the inputs or the layers do. */
  readonly name: string;
  readonly inputs: number;
  /** Units in the first layer: a multiple of 32. It has no bias, so some input must always be on. */
  readonly first: number;
  /** Units in the second layer, if there is one. */
  readonly second: 0 | 16 | 32;
  /** Each evaluation names one output, such as that for a stage of the game. */
  readonly outputs: number;
  /** For play, weights and first-layer sums are 16-bit integers with this many bits after the point. */
  readonly fractionBits: number;
  /** Networks whose weights this one takes too, widened with zeros. They may have fewer inputs, first units and outputs. */
  readonly earlier?: readonly EarlierShape[];
}

export interface EarlierShape extends Omit<NetworkShape, "earlier"> {
  /** Where one of its inputs is today, if it has moved. */
  placeOf?(input: number): number;
  /** Which of its outputs one of today's starts as, if not the one of the same number. */
  outputOf?(output: number): number;
}

/** Where each part starts among the weights. Released files fix this order. */
export interface Layout {
  /** A row of `second` weights for each unit of the first layer. */
  readonly secondLayer: number;
  readonly secondBias: number;
  /** A row for each output, with a weight for each unit of the last layer. */
  readonly outputLayer: number;
  /** Only a network with a second layer has these. */
  readonly outputBias: number;
  /** A row of `first` weights for each input. */
  readonly firstLayer: number;
  readonly count: number;
}

/** Parts start at multiples of this, which keeps rows aligned. */
const ALIGNMENT = 32;

export function layoutOf({ name, inputs, first, second, outputs }: NetworkShape): Layout {
  if (first % ALIGNMENT !== 0) throw new RangeError(`${name}'s first layer must be a multiple of 32 units.`);
  const secondBias = first * second;
  // Without a second layer the weights open with a row that is not used.
  const outputLayer = secondBias + (second || first);
  const outputBias = outputLayer + outputs * (second || first);
  const firstLayer = ALIGNMENT * Math.ceil((outputBias + (second && outputs)) / ALIGNMENT);
  const count = firstLayer + inputs * first;
  return { secondLayer: 0, secondBias, outputLayer, outputBias, firstLayer, count };
}

/** What `Kernel.evaluate` returns for an output of 1. A single layer's output is exact, with no rounding. */
export function unitOf({ second, fractionBits }: NetworkShape): number {
  return 1 << (second === 0 ? 2 * fractionBits : fractionBits);
}

/** Where the integer weight from a first-layer unit to a second-layer one lies. SIMD multiplies neighbours in pairs. */
export function pairedPlace(second: number, unit: number, next: number): number {
  return (unit >> 1) * 2 * second + 2 * next + (unit & 1);
}
