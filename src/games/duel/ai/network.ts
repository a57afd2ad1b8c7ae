// How Golf and Scat use a value network: it has an output for each stage of a round, and the moves of a turn share most
// inputs, so those are summed once.
//
// One input can tell a network of a rule that changes a card's points, but not of one that changes when a round should
// end. Each such *twist* has outputs of its own, and an *echo* of the inputs that say how the race stands: a second row of
// weights, which is added only under that twist.
import { Accumulator } from "../../../ai/network/accumulator.js";
import type { Kernel } from "../../../ai/network/kernel.js";
import { MOST_INPUTS } from "../../../ai/network/memory.js";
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
/** What it adds to the standing that every opponent is an expert. The other outputs expect some to be weak. */
export const AMONG_EQUALS = STAGES + 2;
const OUTPUTS = STAGES + 3;

/** By the number of players still in, which set of outputs is theirs. */
const TABLE_SIZE = [0, 0, 0, 1, 1, 2, 2];
const TABLE_SIZES = 3;
export const MOST_PLAYERS = TABLE_SIZE.length - 1;

/** Some neighbouring inputs. */
type Group = readonly [first: number, count: number];

export interface DuelNetwork extends NetworkShape {
  readonly echoed: readonly Group[];
  readonly firstEcho: number;
}

function countOf(groups: readonly Group[]): number {
  return groups.reduce((sum, [, count]) => sum + count, 0);
}

/**
 * `inputs` has the count for each version of the network, from the first. Each begins with those of the one before.
 * A table of more than two is a twist in every game, and the rules may have `ruleTwists` more.
 */
export function duelNetwork(
  game: string,
  inputs: readonly [number, number, number],
  echoed: readonly Group[],
  ruleTwists = 0,
): DuelNetwork {
  const version = (number: number, inputs: number, first: number, outputs: number): NetworkShape => ({
    name: `${game}-${number}`,
    inputs,
    first,
    second: 0,
    outputs,
    // With their echoes, the sums of a long round pass 16, and would overflow with 11.
    fractionBits: number < 3 ? 11 : 9,
  });
  const firstEcho = inputs[2];
  const echoes = (1 + ruleTwists) * countOf(echoed);
  const earlier = [version(1, inputs[0], 32, STAGES), version(2, inputs[1], 64, DRAW_BIAS + 1)];
  return {
    ...version(3, firstEcho + echoes, 96, (TABLE_SIZES << ruleTwists) * OUTPUTS),
    // Their one set of outputs serves under every twist.
    earlier: earlier.map((shape) => ({ ...shape, outputOf: (output) => output % OUTPUTS })),
    echoed,
    firstEcho,
  };
}

/** The place of `amount` among `size` steps from 0, of which the first and last are open-ended. */
export function step(amount: number, size: number): number {
  return amount <= 0 ? 0 : amount >= size - 1 ? size - 1 : amount | 0;
}

/** The twists in force. */
export class Twists {
  firstOutput = 0;
  /** For each of them, how far its echoes lie beyond the first twist's. */
  offsets: readonly number[] = [];
  /** By input: its echo under the first twist, or 0. */
  private readonly echoes: Int32Array;
  private readonly forTwo: readonly number[];
  private readonly forMore: readonly number[];
  private readonly rulesSet: number;
  /** By length. They share their memory. */
  private readonly lists: Int32Array[];

  /** `ofRules` says whether the rules have each of theirs. */
  constructor({ echoed, firstEcho }: DuelNetwork, ofRules: readonly boolean[] = []) {
    this.echoes = new Int32Array(firstEcho);
    let echo = firstEcho;
    for (const [first, count] of echoed)
      for (let input = first; input < first + count; input++) this.echoes[input] = echo++;
    // Listed twice, an echo learns four times as fast as the row that all rules share, and so spares that row.
    const twice = (twist: number): number[] => Array(2).fill(twist * countOf(echoed));
    this.forTwo = ofRules.flatMap((has, twist) => (has ? twice(1 + twist) : []));
    this.forMore = [...twice(0), ...this.forTwo];
    this.rulesSet = ofRules.reduce((set, has, twist) => set | (+has << twist), 0);
    const list = new Int32Array(MOST_INPUTS / 4);
    this.lists = Array.from(list, (_, length) => list.subarray(0, length));
  }

  seat(players: number): void {
    this.offsets = players > 2 ? this.forMore : this.forTwo;
    this.firstOutput = (this.rulesSet * TABLE_SIZES + TABLE_SIZE[players]) * OUTPUTS;
  }

  echoOf(input: number): number {
    return input < this.echoes.length ? this.echoes[input] : 0;
  }

  /** `inputs` and their echoes, in an array that is reused. */
  echo(inputs: Int32Array): Int32Array {
    const { offsets, lists } = this;
    if (offsets.length === 0) return inputs;
    const list = lists[lists.length - 1];
    let count = 0;
    for (let index = 0; index < inputs.length; index++) {
      list[count++] = inputs[index];
      const echo = this.echoOf(inputs[index]);
      for (let twist = 0; echo > 0 && twist < offsets.length; twist++) list[count++] = echo + offsets[twist];
    }
    return lists[count];
  }
}

/** Inputs that several positions share, with their echoes. */
export class InputSum extends Accumulator {
  /** Of the positions, once it has been opened. */
  stage: Stage = PLAYING;

  constructor(
    kernel: Kernel,
    private readonly twists: Twists,
    parent?: InputSum,
  ) {
    super(kernel, parent);
  }

  open(stage: Stage): this {
    this.stage = stage;
    this.clear();
    this.add(stage);
    return this;
  }

  override add(input: number): void {
    super.add(input);
    if (this.twists.offsets.length > 0) this.addEchoes(this.twists.echoOf(input));
  }

  private addEchoes(echo: number): void {
    const { offsets } = this.twists;
    for (let twist = 0; echo > 0 && twist < offsets.length; twist++) super.add(echo + offsets[twist]);
  }
}
