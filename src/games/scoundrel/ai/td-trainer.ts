// Learns the value network from games in which it takes the choices that it rates best: by TD(lambda) along the
// game, and by comparing the best few choices of each room on one draw of the next.
import { logistic } from "../../../ai/math.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { MOST_INPUTS } from "../../../ai/network/memory.js";
import type { NetworkShape } from "../../../ai/network/shape.js";
import type { Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { deriveSeed, Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import { scoundrel } from "../rules/game.js";
import type { ScoundrelState } from "../rules/state.js";
import { fullHealthOf, type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { MOST_ROOMS } from "./depth-first-search.js";
import { Expectimax } from "./expectimax.js";
import { movesOf } from "./line.js";
import { SearchPlanner } from "./search-planner.js";

/** How much of a position's target comes from later positions, and how little from the very next. */
const LAMBDA = 0.35;
/** How many of a room's choices are compared, and how far below the best their log-odds may be. */
const RIVALS = 3;
const RIVAL_MARGIN = 0.6 * LOG_ODDS_UNIT;
/** With log-odds further from 0 than this, the choice hardly matters. */
const SETTLED = 3.5 * LOG_ODDS_UNIT;
/** Noisier comparisons take smaller steps: a flight meets another room, and a last draw simply wins or loses. */
const FLIGHT_PACE = 0.2;
const LAST_DRAW_PACE = 0.125;

/** The learning rates along a game, and between the choices of a room. */
export interface Rates {
  readonly game: number;
  readonly choices: number;
}

export class TdTrainer {
  private readonly referee: Referee<ScoundrelState>;
  private readonly deck: Card[];
  private readonly search: Expectimax;
  /** Plays on from where no card is unseen, as `expectimax:depth=0` does. */
  private readonly finisher: SearchPlanner;
  private readonly random = new Random();

  /** The positions of this game that the network chose: their inputs, and its chance of winning from each. */
  private readonly inputs = new Int32Array(MOST_ROOMS * MOST_INPUTS);
  private readonly inputCounts = new Int32Array(MOST_ROOMS);
  private readonly chances = new Float64Array(MOST_ROOMS);
  private positions = 0;
  /** The exact chance of this game's last position, if the search to the end gave one. */
  private ending?: number;
  private readonly rivals = new Int32Array(RIVALS + 1);
  private readonly errors = new Float64Array(RIVALS);

  constructor(
    private readonly rules: ScoundrelRules,
    shape: NetworkShape,
    private readonly kernel: TrainingKernel,
    private readonly forgets: boolean,
  ) {
    const network = { shape, kernel, fullHealth: fullHealthOf(rules) };
    this.referee = new Referee(scoundrel, rules);
    this.deck = scoundrelDeck(rules);
    this.search = new Expectimax(rules, network, 1, 1);
    this.finisher = new SearchPlanner(rules, network, { depth: 0, samples: 1 });
  }

  /** Plays one game, learns from it, and returns whether it was won. */
  study(seed: number, rates: Rates): boolean {
    const won = this.play(seed, rates.choices);
    const { kernel } = this;
    let target = this.ending ?? +won;
    for (let position = this.positions - 1; position >= 0; position--) {
      const count = this.inputCounts[position];
      for (let index = 0; index < count; index++)
        kernel.inputs[index] = this.inputs[position * MOST_INPUTS + index];
      // A step down the cross-entropy.
      kernel.correct(count, 0, rates.game * (target - logistic(kernel.predict(count, 0))), 1);
      target = LAMBDA * target + (1 - LAMBDA) * this.chances[position];
    }
    return won;
  }

  private play(seed: number, rate: number): boolean {
    const { referee, random } = this;
    const { state } = referee;
    const memory = new ScoundrelTracker(this.deck, this.rules);
    referee.start([{ memory }], deriveSeed(seed, 0));
    random.reseed(deriveSeed(seed, 1));
    this.positions = 0;
    this.ending = undefined;
    while (!state.over) {
      const position = memory.position(state.view());
      const knowsAll = !this.forgets && unseenInDeck(position) === 0;
      // With the order known, the exact search has the result without playing it out.
      if (knowsAll && this.rules.fleeOrder !== "shuffled")
        return this.finisher.winsKnownDeck(position, random);
      const isLearning = !knowsAll && this.ending === undefined;
      const moves = isLearning ? this.choose(position, rate) : this.finisher.plan(position, random);
      if (moves.length === 0) return false;
      for (const move of moves) referee.play(move);
    }
    return !state.hero.dead;
  }

  private choose(position: ScoundrelPosition, rate: number): Move[] {
    const { belief, choices } = this.search.root;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    if (this.forgets) belief.forget(position, this.random);
    else belief.recall(position, this.random);
    const best = choices.rate(belief);
    if (choices.wins(best)) return movesOf(choices.lineOf(best));
    this.keep(best);
    if (!this.forgets) this.compare(best, rate);
    if (!this.search.isEndgame) return movesOf(choices.lineOf(best));
    const { choice, chance } = this.search.solveEndgame(best, this.random);
    this.ending = this.chances[this.positions - 1] = chance;
    return movesOf(choices.lineOf(choice));
  }

  private keep(choice: number): void {
    const position = this.positions++;
    const count = this.listInputs(choice);
    for (let index = 0; index < count; index++)
      this.inputs[position * MOST_INPUTS + index] = this.kernel.inputs[index];
    this.inputCounts[position] = count;
    this.chances[position] = chanceOf(this.search.root.choices.logOdds[choice]);
  }

  /**
   * Play depends only on how a room's choices differ. They all meet the same draw here, so most of its luck
   * cancels, and the differences can be learned with larger steps than the chances themselves.
   */
  private compare(best: number, rate: number): void {
    const { search, rivals, errors, kernel, random } = this;
    const { root } = search;
    const { choices } = root;
    if (Math.abs(choices.logOdds[best]) > SETTLED) return;
    const count = choices.shortlist(best, RIVALS, RIVAL_MARGIN, rivals);
    if (count === 1) return;
    search.horizon = 1;
    search.begin(random);
    root.draw(random);
    let flight = -1;
    let total = 0;
    for (let place = 0; place < count; place++) {
      const choice = rivals[place];
      errors[place] = search.chanceWithDraw(root, choice, 0, random) - chanceOf(choices.logOdds[choice]);
      if (choices.fledRoom(choice) === undefined) total += errors[place];
      else flight = place;
    }
    // Each way is set against the mean of the ways, and the flight against them all. The steps add up to 0.
    const ways = flight < 0 ? count : count - 1;
    const mean = total / ways;
    const flightStep = flight < 0 ? 0 : FLIGHT_PACE * (errors[flight] - mean);
    const pace = root.isLastDraw ? LAST_DRAW_PACE : 1;
    for (let place = 0; place < count; place++) {
      const inputs = this.listInputs(rivals[place]);
      const step = place === flight ? flightStep : errors[place] - mean - flightStep / ways;
      kernel.predict(inputs, 0);
      kernel.correct(inputs, 0, rate * pace * step, 1);
    }
  }

  private listInputs(choice: number): number {
    const { belief, choices } = this.search.root;
    const { statuses, carried } = choices.ways;
    return belief.listAll(statuses[choice], carried[choice], choices.fledRoom(choice));
  }
}
