// How `expectimax` plans a room. All that it knows comes from the position.
import type { Move } from "../../../core/game.js";
import { deriveSeed, Random } from "../../../core/random.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import type { Choices } from "./choices.js";
import { ExactSearch, TIE } from "./exact-search.js";
import { Expectimax } from "./expectimax.js";
import { movesOf } from "./line.js";
import type { Network } from "./network/network.js";
import { SuccessiveElimination } from "./successive-elimination.js";
import { MOST_WAYS, type RoomEnd } from "./ways.js";

// A guess settles what the search cannot draw for itself: which cards a short deal holds, and shuffled rooms' order.
const FEWEST_GUESSES = 8;
const SAMPLES_A_GUESS = 4;

/** Rooms that it may search in one decision to better the score, once the chance is settled. */
const SCORE_BUDGET = 5000;
/** With fewer samples it is meant to be quick, and plays for the score only once the deck is known. */
const SAMPLES_FOR_SCORES = 32;

export interface Effort {
  /** How many rooms ahead it looks. 0 is the value network alone. */
  readonly depth: number;
  /** The most draws of the next room that it tries for a choice. */
  readonly samples: number;
  /** Whether it takes the better score among choices of equal chance. By default it does if it looks ahead. */
  readonly forScore?: boolean;
}

export class SearchPlanner {
  readonly expectimax: Expectimax;
  private readonly elimination: SuccessiveElimination;
  private readonly choices: Choices;
  private readonly chances = new Float64Array(MOST_WAYS);
  private readonly guesses: number;
  private readonly random = new Random();
  private readonly forScore: boolean;
  /** Compares scores while cards are still unseen. */
  private readonly exact?: ExactSearch;

  constructor(rules: ScoundrelRules, network: Network, { depth, samples, forScore = depth > 0 }: Effort) {
    this.expectimax = new Expectimax(rules, network, depth, samples);
    this.elimination = new SuccessiveElimination(this.expectimax, samples);
    this.forScore = forScore;
    if (forScore && samples >= SAMPLES_FOR_SCORES) this.exact = new ExactSearch(rules);
    this.choices = this.expectimax.root.choices;
    this.guesses = Math.max(FEWEST_GUESSES, depth === 0 ? 0 : Math.ceil(samples / SAMPLES_A_GUESS));
  }

  /** The moves through this room or, once the rest of the deck is known, to the end. None if the room is fatal. */
  plan(position: ScoundrelPosition, random: Random): Move[] {
    const { choices } = this;
    const { root, endgame } = this.expectimax;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    // A single unseen card is known by elimination.
    const knowsCards = unseenInDeck(position) === 0 || position.unseen.length === 1;
    if (position.deckSize === 0 || (knowsCards && endgame.orderKnown))
      return this.planToEnd(position, random);
    if (this.mustGuess(position)) {
      this.estimate(position, random.nextSeed());
      return movesOf(choices.lineOf(this.likeliest()));
    }
    root.belief.recall(position, random);
    const favourite = choices.rate(root.belief);
    if (this.expectimax.isEndgame) {
      const { choice, chance } = this.expectimax.solveEndgame(favourite, random);
      return movesOf(choices.lineOf(this.bestScoring(position, choice, chance, random)));
    }
    this.expectimax.setHorizon();
    if (this.expectimax.isLeaf(root)) return movesOf(choices.lineOf(favourite));
    this.expectimax.begin(random);
    return movesOf(choices.lineOf(this.elimination.run(favourite, random)));
  }

  /** Whether the game can be won, once every card in the deck and its place are known. */
  winsKnownDeck(position: ScoundrelPosition, random: Random): boolean {
    const { root, endgame } = this.expectimax;
    // What failed in the last room's search fails still, so its table is kept.
    root.belief.recall(position, random);
    return endgame.winsFrom(position, root.belief);
  }

  /** The chance of winning from each of `ends`, then from a flight. No answer depends on the other ends. The array is reused. */
  chancesOf(position: ScoundrelPosition, ends: readonly RoomEnd[]): Float64Array {
    this.choices.listEnds(position, ends);
    if (this.choices.count > 0) this.estimate(position, 0);
    return this.chances;
  }

  private planToEnd(position: ScoundrelPosition, random: Random): Move[] {
    const { choices } = this;
    const { search } = this.expectimax.endgame;
    if (!this.winsKnownDeck(position, random)) return movesOf(choices.lineOf(choices.ways.healthiest()));
    if (this.forScore) search.maximize(() => search.fromView(position));
    return search.moves();
  }

  /** In the endgame: of the choices that have the best `chance`, as `choice` does, the one whose wins score most. */
  private bestScoring(position: ScoundrelPosition, choice: number, chance: number, random: Random): number {
    const { choices, expectimax, exact } = this;
    if (exact === undefined || chance === 0) return choice;
    const tied = [choice];
    for (let other = 0; other < choices.count; other++) {
      if (
        other !== choice &&
        expectimax.chanceAfter(expectimax.root, other, random, chance - TIE) > chance - TIE
      )
        tied.push(other);
    }
    if (tied.length === 1) return choice;
    const ends = tied.map((one) => choices.endOf(one));
    const scores = exact.scores(position, ends, chance, SCORE_BUDGET);
    return scores === undefined ? choice : tied[scores.indexOf(Math.max(...scores))];
  }

  /** Whether it has to guess which cards a short deal holds, or in what order shuffled rooms will come back. */
  private mustGuess(position: ScoundrelPosition): boolean {
    const unseen = unseenInDeck(position);
    return unseen === 0 ? !this.expectimax.endgame.orderKnown : unseen < position.unseen.length;
  }

  /** Fills `chances` for the listed choices, as a mean over guesses if it needs any. */
  private estimate(position: ScoundrelPosition, seed: number): void {
    const { expectimax, choices, chances, random } = this;
    const { root } = expectimax;
    const guesses = this.mustGuess(position) ? this.guesses : 1;
    chances.fill(0, 0, choices.count);
    expectimax.endgame.reset();
    for (let guess = 0; guess < guesses; guess++) {
      random.reseed(deriveSeed(seed, guess));
      expectimax.guessSeed = random.nextSeed();
      root.belief.recall(position, random);
      expectimax.setHorizon();
      if (root.belief.unseenCount > 0 && expectimax.isLeaf(root)) choices.rate(root.belief);
      else if (root.belief.unseenCount > 0) root.draw(random, guesses === 1 ? undefined : SAMPLES_A_GUESS);
      for (let choice = 0; choice < choices.count; choice++) {
        random.reseed(expectimax.guessSeed);
        chances[choice] += expectimax.chanceAfter(root, choice, random);
      }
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
