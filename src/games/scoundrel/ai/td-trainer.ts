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
import { fullHealthOf, type ScoundrelRules, scoundrelDeck } from "../rules/rules.js";
import type { ScoundrelState } from "../rules/state.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { MOST_ROOMS } from "./depth-first-search.js";
import { Expectimax } from "./expectimax.js";
import { movesOf } from "./line.js";
import { SearchPlanner } from "./search-planner.js";
import { MOST_WAYS } from "./ways.js";

export const K = { lambda: 0.45, size: 3, margin: 0.6, contrast: 4, flight: 0.4, last: 1, td: 1, draws: 1, lastTd: 1 };

export class TdTrainer {
  private readonly referee: Referee<ScoundrelState>;
  private readonly deck: Card[];
  private readonly search: Expectimax;
  /** Plays on from where no card is unseen, as `expectimax:depth=0` does. */
  private readonly finisher: SearchPlanner;
  private readonly random = new Random();
  private rate = 0;

  /** The positions of this game that the network chose: their inputs, and its chance of winning from each. */
  private readonly inputs = new Int32Array(MOST_ROOMS * MOST_INPUTS);
  private readonly inputCounts = new Int32Array(MOST_ROOMS);
  private readonly chances = new Float64Array(MOST_ROOMS);
  private positions = 0;
  private readonly rivals = new Int32Array(MOST_WAYS);
  private readonly errors = new Float64Array(MOST_WAYS);

  constructor(
    private readonly rules: ScoundrelRules,
    shape: NetworkShape,
    private readonly kernel: TrainingKernel,
    private readonly forgets: boolean,
  ) {
    const network = { shape, kernel, fullHealth: fullHealthOf(rules) };
    this.referee = new Referee(scoundrel, rules);
    this.deck = scoundrelDeck(rules);
    this.search = new Expectimax(rules, network, 1, K.draws);
    this.search.horizon = 1;
    this.finisher = new SearchPlanner(rules, network, { depth: 0, samples: 1 });
  }

  /** Plays one game, learns from it, and returns whether it was won. */
  study(seed: number, rate: number): boolean {
    this.rate = rate;
    const won = this.play(seed);
    const { kernel } = this;
    let target = +won;
    for (let position = this.positions - 1; position >= 0; position--) {
      const count = this.inputCounts[position];
      for (let index = 0; index < count; index++)
        kernel.inputs[index] = this.inputs[position * MOST_INPUTS + index];
      // A step down the cross-entropy.
      kernel.correct(count, 0, K.td * rate * (target - logistic(kernel.predict(count, 0))), 1);
      target = K.lambda * target + (1 - K.lambda) * this.chances[position];
    }
    return won;
  }

  private play(seed: number): boolean {
    const { referee, random } = this;
    const { state } = referee;
    const memory = new ScoundrelTracker(this.deck, this.rules);
    referee.start({ memory }, undefined, deriveSeed(seed, 0));
    random.reseed(deriveSeed(seed, 1));
    this.positions = 0;
    while (!state.over) {
      const position = memory.position(state.view());
      const knowsAll = !this.forgets && unseenInDeck(position) === 0;
      // With the order known, the exact search has the result without playing it out.
      if (knowsAll && this.rules.fleeOrder !== "shuffled") return this.finisher.winsKnownDeck(position, random);
      const moves = knowsAll ? this.finisher.plan(position, random) : this.choose(position);
      if (moves.length === 0) return false;
      for (const move of moves) referee.play(move);
    }
    return !state.hero.dead;
  }

  private choose(position: ScoundrelPosition): Move[] {
    const { belief, choices } = this.search.root;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    if (this.forgets) belief.forget(position, this.random);
    else belief.recall(position, this.random);
    const best = choices.rate(belief);
    if (!choices.wins(best)) {
      this.keep(best);
      if (!this.forgets) this.compare(best);
    }
    return movesOf(choices.lineOf(best));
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
  private compare(best: number): void {
    const { search, rivals, errors, kernel, random } = this;
    const { root } = search;
    const count = root.choices.shortlist(best, K.size, K.margin * LOG_ODDS_UNIT, rivals);
    if (count === 1) return;
    search.begin(random);
    root.draw(random);
    let mean = 0;
    for (let place = 0; place < count; place++) {
      const choice = rivals[place];
      let t = 0;
      const n = Math.min(K.draws, root.drawsFor(choice).count);
      for (let d = 0; d < n; d++) t += search.chanceWithDraw(root, choice, d, random) / n;
      errors[place] = t - chanceOf(root.choices.logOdds[choice]);
      mean += errors[place] / count;
    }
    const rate = this.rate * (root.isLastBlind ? K.last : K.contrast);
    let flight = -1;
    for (let place = 0; place < count; place++) if (root.choices.fledRoom(rivals[place])) flight = place;
    const waysMean = flight < 0 ? mean : (mean * count - errors[flight]) / (count - 1);
    const flightStep = flight < 0 ? 0 : (K.flight * (errors[flight] - waysMean)) / 2;
    for (let place = 0; place < count; place++) {
      const inputs = this.listInputs(rivals[place]);
      kernel.predict(inputs, 0);
      kernel.correct(inputs, 0, rate * (place === flight ? flightStep : errors[place] - waysMean - flightStep / (count - 1)), 1);
    }
  }

  private listInputs(choice: number): number {
    const { belief, choices } = this.search.root;
    const { statuses, carried } = choices.ways;
    return belief.listAll(statuses[choice], carried[choice], choices.fledRoom(choice));
  }
}
