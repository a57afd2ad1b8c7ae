// How the duel bots use a value network: it has an output for each stage of a round, and the moves of a turn
// share most features, so those are summed once.
import { Accumulator } from "../../../ai/network/accumulator.js";
import { layoutOf, type NetworkShape } from "../../../ai/network/shape.js";
import type { Weights } from "../../../core/weights.js";

/** After a turn the round goes on, or the opponent has one last turn, or it is scored. */
export const PLAYING = 0;
export const GONE_OUT = 1;
export const FINAL = 2;
export type Stage = typeof PLAYING | typeof GONE_OUT | typeof FINAL;
const STAGES = 3;

/** Each stage is a feature too, and they come first. */
export const FIRST_FEATURE = STAGES;

/**
 * A further output of the newer networks: what a draw is worth beyond the mean over the unseen cards. The opponent
 * keeps good cards, so the stock is poorer than the unseen cards are.
 */
export const DRAW_BIAS = STAGES;

export interface DuelNetwork {
  readonly shape: NetworkShape;
  /** How many features may differ between the moves that share a sum. */
  readonly extras: number;
}

const FRACTION_BITS = 11;

/** The networks of release 0.1.0. */
export function smallNetwork(name: string, inputs: number): NetworkShape {
  return { name, inputs, first: 32, second: 0, outputs: STAGES, fractionBits: FRACTION_BITS };
}

export function wideNetwork(name: string, inputs: number): NetworkShape {
  return { name, inputs, first: 64, second: 0, outputs: DRAW_BIAS + 1, fractionBits: FRACTION_BITS };
}

/**
 * Makes the untrained `weights` of the network `wide` give the values of `smallWeights`. The first units are the small
 * network's, and ignore the features that it lacks. The others count for nothing until their outputs are trained.
 */
export function widen(
  smallWeights: Float32Array,
  small: NetworkShape,
  weights: Float32Array,
  wide: NetworkShape,
): Float32Array {
  const [from, to] = [layoutOf(small), layoutOf(wide)];
  const row = (start: number, index: number): Float32Array =>
    smallWeights.subarray(start + index * small.first, start + (index + 1) * small.first);
  for (let output = 0; output < small.outputs; output++)
    weights.set(row(from.outputLayer, output), to.outputLayer + output * wide.first);
  for (let input = 0; input < wide.inputs; input++) {
    const start = to.firstLayer + input * wide.first;
    if (input < small.inputs) weights.set(row(from.firstLayer, input), start);
    else weights.fill(0, start, start + small.first);
  }
  return weights;
}

/** Of `networks`, the one that `weights` are for. Failing that it is the first, whose loading then says what is wrong. */
export function networkFor<Network extends DuelNetwork>(
  networks: readonly Network[],
  weights: Weights | undefined,
): Network {
  return networks.find(({ shape }) => shape.name === weights?.header.network) ?? networks[0];
}

/** The place of `amount` among `size` steps from 0, of which the first and last are open-ended. */
export function step(amount: number, size: number): number {
  return amount <= 0 ? 0 : amount >= size - 1 ? size - 1 : amount | 0;
}

/** The features of the positions that some moves lead to, which are all at one stage. */
export class StageSum extends Accumulator {
  stage: Stage = PLAYING;

  open(stage: Stage): this {
    this.stage = stage;
    this.clear();
    this.add(stage);
    return this;
  }
}
