// How `expectimax` plans a room. All that it knows comes from the position.
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import type { Choices } from "./choices.js";
import { Expectimax } from "./expectimax.js";
import { movesOf } from "./line.js";
import type { Network } from "./network/network.js";
import { SuccessiveElimination } from "./successive-elimination.js";
import { MOST_WAYS, type RoomEnd } from "./ways.js";

// A guess settles what the search cannot draw for itself: which cards a short deal holds, and shuffled rooms' order.
const FEWEST_GUESSES = 8;
const SAMPLES_A_GUESS = 4;

export interface Effort {
  /** How many rooms ahead it looks. 0 is the value network alone. */
  readonly depth: number;
  /** The most draws of the next room that it tries for a choice. */
  readonly samples: number;
}

export class SearchPlanner {
  private readonly expectimax: Expectimax;
  private readonly elimination: SuccessiveElimination;
  private readonly choices: Choices;
  private readonly chances = new Float64Array(MOST_WAYS);
  private readonly guesses: number;

  constructor(rules: ScoundrelRules, network: Network, { depth, samples }: Effort) {
    this.expectimax = new Expectimax(rules, network, depth, samples);
    this.elimination = new SuccessiveElimination(this.expectimax, samples);
    this.choices = this.expectimax.root.choices;
    this.guesses = Math.max(FEWEST_GUESSES, depth === 0 ? 0 : Math.ceil(samples / SAMPLES_A_GUESS));
  }

  /** The moves through this room or, once the rest of the deck is known, to the end. None if the room is fatal. */
  plan(position: ScoundrelPosition, random: Random): Move[] {
    const { choices } = this;
    const { root, endgame } = this.expectimax;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    if (choices.wins(0)) return movesOf(choices.lineOf(choices.ways.healthiest()));
    if (this.mustGuess(position)) {
      this.estimate(position, random);
      return movesOf(choices.lineOf(this.likeliest()));
    }
    // A single unseen card is known by elimination.
    if (unseenInDeck(position) === 0 || (position.unseen.length === 1 && endgame.orderKnown)) {
      return this.winsKnownDeck(position, random)
        ? endgame.search.moves()
        : movesOf(choices.lineOf(choices.ways.healthiest()));
    }
    root.belief.recall(position, random);
    const favourite = choices.rate(root.belief);
    if (this.expectimax.isEndgame)
      return movesOf(choices.lineOf(this.expectimax.solveEndgame(favourite, random).choice));
    this.expectimax.setHorizon();
    if (this.expectimax.isLeaf(root)) return movesOf(choices.lineOf(favourite));
    this.expectimax.begin(random);
    return movesOf(choices.lineOf(this.elimination.run(favourite, random)));
  }

  /** Whether the game can be won, once every card in the deck and its place are known. */
  winsKnownDeck(position: ScoundrelPosition, random: Random): boolean {
    const { root, endgame } = this.expectimax;
    endgame.reset();
    root.belief.recall(position, random);
    return endgame.winsFrom(position, root.belief);
  }

  /** The chance of winning from each of `ends`, then from a flight. The array is reused. */
  chancesOf(position: ScoundrelPosition, ends: readonly RoomEnd[], random: Random): Float64Array {
    this.choices.listEnds(position, ends);
    if (this.choices.count > 0) this.estimate(position, random);
    return this.chances;
  }

  /** Whether it has to guess which cards a short deal holds, or in what order shuffled rooms will come back. */
  private mustGuess(position: ScoundrelPosition): boolean {
    const unseen = unseenInDeck(position);
    return unseen === 0 ? !this.expectimax.endgame.orderKnown : unseen < position.unseen.length;
  }

  /** Fills `chances` for the listed choices, as a mean over guesses if it needs any. */
  private estimate(position: ScoundrelPosition, random: Random): void {
    const { expectimax, choices, chances } = this;
    const { root } = expectimax;
    const guesses = this.mustGuess(position) ? this.guesses : 1;
    chances.fill(0, 0, choices.count);
    expectimax.endgame.reset();
    for (let guess = 0; guess < guesses; guess++) {
      expectimax.guessSeed = random.nextSeed();
      root.belief.recall(position, random);
      expectimax.setHorizon();
      if (root.belief.unseenCount > 0 && expectimax.isLeaf(root)) choices.rate(root.belief);
      else if (root.belief.unseenCount > 0) root.draw(random, guesses === 1 ? undefined : SAMPLES_A_GUESS);
      for (let choice = 0; choice < choices.count; choice++)
        chances[choice] += expectimax.chanceAfter(root, choice, random);
    }
    for (let choice = 0; choice < choices.count; choice++) chances[choice] /= guesses;
  }

  private likeliest(): number {
    const { chances, choices } = this;
    let best = choices.ways.healthiest();
    for (let choice = 0; choice < choices.count; choice++) if (chances[choice] > chances[best]) best = choice;
    return best;
  }
}
