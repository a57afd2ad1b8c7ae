// How the duel bots use a value network: it has an output for each stage of a round, and the moves of a turn
// share most features, so those are summed once.
import { Accumulator } from "../../../ai/network/accumulator.js";
import type { NetworkShape } from "../../../ai/network/shape.js";

/** How many features may differ between the moves that share a sum. */
export const EXTRAS = 6;

/** After a turn the round goes on, or the opponent has one last turn, or it is scored. */
export const PLAYING = 0;
export const GONE_OUT = 1;
export const FINAL = 2;
export type Stage = typeof PLAYING | typeof GONE_OUT | typeof FINAL;
const STAGES = 3;

/** Each stage is a feature too, and they come first. */
export const FIRST_FEATURE = STAGES;

export function duelNetwork(name: string, inputs: number): NetworkShape {
  return { name, inputs, first: 32, second: 0, outputs: STAGES, fractionBits: 11 };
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
