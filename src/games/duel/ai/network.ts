// The duel bots' value network: features that are on or off, one layer of rectified units, and an output for
// each stage of a round. The moves of a turn share most features, so those are summed once.
import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import type { Weights } from "../../../core/weights.js";

export const UNITS = 32;
/** A feature is the number of a row of `UNITS` weights. This row stays zero. */
export const NO_FEATURE = 0;
const MOST_FEATURES_ON = 48;
/** How many features may differ between the moves that share a sum. */
export const EXTRAS = 6;

/** After a turn the round goes on, or the opponent has one last turn, or it is scored. */
export const PLAYING = 0;
export const GONE_OUT = 1;
export const FINAL = 2;
export type Stage = typeof PLAYING | typeof GONE_OUT | typeof FINAL;
const STAGES = 3;

/** Each stage has a row of output weights, and a row that is its own feature. */
const FIRST_OUTPUT = 1;
const FIRST_STAGE_FEATURE = FIRST_OUTPUT + STAGES;
export const FIRST_FEATURE = FIRST_STAGE_FEATURE + STAGES;

export function outputRow(stage: Stage): number {
  return FIRST_OUTPUT + stage;
}

/** The place of `amount` among `size` steps from 0, of which the first and last are open-ended. */
export function step(amount: number, size: number): number {
  return amount <= 0 ? 0 : amount >= size - 1 ? size - 1 : amount | 0;
}

export interface NetworkShape {
  /** The `network` of a weights file. It changes whenever the features do. */
  readonly name: string;
  readonly rows: number;
}

/** Some features, those of a parent among them, and the sum of their rows. */
export class FeatureSum {
  private readonly features = new Int32Array(MOST_FEATURES_ON);
  private count = 0;
  private readonly sums = new Float32Array(UNITS);
  private summed = false;

  constructor(
    private readonly weights: Float32Array,
    private readonly parent?: FeatureSum,
  ) {}

  /** A sum must be cleared whenever its parent is. */
  clear(): void {
    this.count = 0;
    this.summed = false;
  }

  add(feature: number): void {
    this.features[this.count++] = feature;
  }

  /** Adds all of this sum's features to `other`. */
  addTo(other: FeatureSum): void {
    this.parent?.addTo(other);
    for (let index = 0; index < this.count; index++) other.add(this.features[index]);
  }

  /** Adds `nudges` to the row of each of its own features. */
  nudge(nudges: Float32Array): void {
    const { weights } = this;
    for (let index = 0; index < this.count; index++) {
      const row = this.features[index] * UNITS;
      for (let unit = 0; unit < UNITS; unit++) weights[(row + unit) | 0] += nudges[unit];
    }
  }

  /** The network's output with the `EXTRAS` features of `extra` on as well. */
  output(stage: Stage, extra: Int32Array): number {
    const { weights } = this;
    const sums = this.summed ? this.sums : this.inputs();
    const out = outputRow(stage) * UNITS;
    const a = extra[0] * UNITS;
    const b = extra[1] * UNITS;
    const c = extra[2] * UNITS;
    const d = extra[3] * UNITS;
    const e = extra[4] * UNITS;
    const f = extra[5] * UNITS;
    let total = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const some = weights[(a + unit) | 0] + weights[(b + unit) | 0] + weights[(c + unit) | 0];
      const more = weights[(d + unit) | 0] + weights[(e + unit) | 0] + weights[(f + unit) | 0];
      const input = sums[unit] + some + more;
      // Twice the rectified input, without a branch that would be mispredicted half the time.
      total += (input + Math.abs(input)) * weights[(out + unit) | 0];
    }
    return total / 2;
  }

  /** The input of each unit. No feature may be added after this. */
  inputs(): Float32Array {
    const { weights, sums, features, count } = this;
    if (this.summed) return sums;
    // Rows are summed six at a time, and the first row of the weights is all zeros.
    for (let index = count; index < count + EXTRAS; index++) features[index] = NO_FEATURE;
    let before = this.parent?.inputs() ?? weights;
    for (let next = 0; next < count; next += EXTRAS) {
      const a = features[next] * UNITS;
      const b = features[next + 1] * UNITS;
      const c = features[next + 2] * UNITS;
      const d = features[next + 3] * UNITS;
      const e = features[next + 4] * UNITS;
      const f = features[next + 5] * UNITS;
      for (let unit = 0; unit < UNITS; unit++) {
        const some = weights[(a + unit) | 0] + weights[(b + unit) | 0] + weights[(c + unit) | 0];
        const more = weights[(d + unit) | 0] + weights[(e + unit) | 0] + weights[(f + unit) | 0];
        sums[unit] = before[unit] + some + more;
      }
      before = sums;
    }
    this.summed = true;
    return sums;
  }
}

/** The features of the positions that some moves lead to, which are all at one stage. */
export class StageSum extends FeatureSum {
  stage: Stage = PLAYING;

  open(stage: Stage): this {
    this.stage = stage;
    this.clear();
    this.add(FIRST_STAGE_FEATURE + stage);
    return this;
  }
}

const INITIAL_SPREAD = 0.1;

/** Outputs start at zero, so a stage that training never meets adds nothing to the plain count of points. */
export function initialWeights(shape: NetworkShape, random: Random): Float32Array {
  const weights = new Float32Array(shape.rows * UNITS);
  for (let index = FIRST_STAGE_FEATURE * UNITS; index < weights.length; index++) {
    weights[index] = (2 * random.fraction() - 1) * INITIAL_SPREAD;
  }
  return weights;
}

/** A weight is stored as a little-endian 16-bit count of these. */
const GRAIN = 1 / 2048;
const STORED_BYTES = 2;
const LARGEST_STORED = 0x7fff;

export function packWeights(weights: Float32Array): Uint8Array {
  const bytes = new DataView(new ArrayBuffer(weights.length * STORED_BYTES));
  for (const [index, weight] of weights.entries()) {
    const grains = Math.max(-LARGEST_STORED, Math.min(LARGEST_STORED, Math.round(weight / GRAIN)));
    bytes.setInt16(index * STORED_BYTES, grains, true);
  }
  return new Uint8Array(bytes.buffer);
}

export function unpackWeights(shape: NetworkShape, file: Weights | undefined): Float32Array {
  const count = shape.rows * UNITS;
  if (file?.header.network !== shape.name || file.data.length !== count * STORED_BYTES) {
    const given =
      file === undefined ? "none were given" : `these are for ${JSON.stringify(file.header.network)}`;
    throw new InputError(
      `this bot needs weights for the network ${shape.name}, and ${given}. \`cardlab train\` makes them.`,
    );
  }
  const bytes = new DataView(file.data.buffer, file.data.byteOffset);
  return Float32Array.from(
    { length: count },
    (_, index) => bytes.getInt16(index * STORED_BYTES, true) * GRAIN,
  );
}
