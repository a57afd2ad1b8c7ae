// How Golf and Scat use a value network: it has an output for each stage of a round and each size of table, and the
// moves of a turn share most inputs, so those are summed once.
import { Accumulator } from "../../../ai/network/accumulator.js";
import type { NetworkShape } from "../../../ai/network/shape.js";

/** After a turn the round goes on, or the others have one last turn, or the seat has had its last. */
export const PLAYING = 0;
export const GONE_OUT = 1;
export const FINAL = 2;
export type Stage = typeof PLAYING | typeof GONE_OUT | typeof FINAL;
export const STAGES = 3;

/** Each stage is an input too, and they come first. */
export const FIRST_FEATURE = STAGES;

/**
 * What a draw is worth beyond the mean over the unseen cards. Opponents keep good cards, so the stock is poorer than the
 * unseen cards are.
 */
export const DRAW_BIAS = STAGES;
/** What a draw adds to the hand as it is. It stands in for that mean at depth 0. */
export const DRAW_GAIN = STAGES + 1;
const OUTPUTS = STAGES + 2;

/** By the number of players still in, which set of outputs is theirs. */
const OUTPUT_SETS = [0, 0, 0, 1, 1, 2, 2];
export const MOST_PLAYERS = OUTPUT_SETS.length - 1;

export function firstOutput(players: number): number {
  return OUTPUT_SETS[players] * OUTPUTS;
}

/** `inputs` has the count for each version of the network, from the first. Each begins with those of the one before. */
export function duelNetwork(game: string, inputs: readonly [number, number, number]): NetworkShape {
  const version = (index: number, first: number, outputs: number): NetworkShape => ({
    name: `${game}-${index + 1}`,
    inputs: inputs[index],
    first,
    second: 0,
    outputs,
    fractionBits: 11,
  });
  return {
    ...version(2, 96, firstOutput(MOST_PLAYERS) + OUTPUTS),
    earlier: [version(0, 32, STAGES), version(1, 64, DRAW_BIAS + 1)],
  };
}

/** The place of `amount` among `size` steps from 0, of which the first and last are open-ended. */
export function step(amount: number, size: number): number {
  return amount <= 0 ? 0 : amount >= size - 1 ? size - 1 : amount | 0;
}

/** The inputs of the positions that some moves lead to, which are all at one stage. */
export class StageSum extends Accumulator {
  stage: Stage = PLAYING;

  open(stage: Stage): this {
    this.stage = stage;
    this.clear();
    this.add(stage);
    return this;
  }
}
