// Learns the value network by TD(lambda), from games in which it takes the choices that it rates best.
import { logistic } from "../../../ai/math.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import { chanceOf } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT, MOST_INPUTS } from "../../../ai/network/memory.js";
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
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { MOST_ROOMS } from "./depth-first-search.js";
import { movesOf } from "./line.js";
import { SearchPlanner } from "./search-planner.js";

/** How much of a position's target comes from later positions, and how little from the very next. */
const LAMBDA = 0.45;

export class TdTrainer {
  private readonly referee: Referee<ScoundrelState>;
  private readonly deck: Card[];
  private readonly belief: Belief;
  private readonly choices: Choices;
  /** Plays on from where no card is unseen, as `expectimax:depth=0` does. */
  private readonly finisher: SearchPlanner;
  private readonly random = new Random();

  /** The positions of this game that the network chose: their inputs, and its chance of winning from each. */
  private readonly inputs = new Int32Array(MOST_ROOMS * MOST_INPUTS);
  private readonly inputCounts = new Int32Array(MOST_ROOMS);
  private readonly chances = new Float64Array(MOST_ROOMS);
  private positions = 0;

  constructor(
    private readonly rules: ScoundrelRules,
    shape: NetworkShape,
    private readonly kernel: TrainingKernel,
    private readonly forgets: boolean,
  ) {
    const network = { shape, kernel, fullHealth: fullHealthOf(rules) };
    this.referee = new Referee(scoundrel, rules);
    this.deck = scoundrelDeck(rules);
    this.belief = new Belief(network, rules, FIRST_FREE_SLOT);
    this.choices = new Choices(rules);
    this.finisher = new SearchPlanner(rules, network, { depth: 0, samples: 1 });
  }

  /** Plays one game, learns from it, and returns whether it was won. */
  study(seed: number, rate: number): boolean {
    const won = this.play(seed);
    const { kernel } = this;
    let target = +won;
    for (let position = this.positions - 1; position >= 0; position--) {
      const count = this.inputCounts[position];
      for (let index = 0; index < count; index++)
        kernel.inputs[index] = this.inputs[position * MOST_INPUTS + index];
      // A step down the cross-entropy.
      kernel.correct(count, 0, rate * (target - logistic(kernel.predict(count, 0))), 1);
      target = LAMBDA * target + (1 - LAMBDA) * this.chances[position];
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
      if (knowsAll && this.rules.fleeOrder !== "shuffled")
        return this.finisher.winsKnownDeck(position, random);
      const moves = knowsAll ? this.finisher.plan(position, random) : this.choose(position);
      if (moves.length === 0) return false;
      for (const move of moves) referee.play(move);
    }
    return !state.hero.dead;
  }

  private choose(position: ScoundrelPosition): Move[] {
    const { belief, choices } = this;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    if (this.forgets) belief.forget(position, this.random);
    else belief.recall(position, this.random);
    const best = choices.rate(belief);
    if (!choices.wins(best)) this.keep(best);
    return movesOf(choices.lineOf(best));
  }

  private keep(choice: number): void {
    const { choices, kernel } = this;
    const { statuses, carried } = choices.ways;
    const position = this.positions++;
    const count = this.belief.listAll(statuses[choice], carried[choice], choices.fledRoom(choice));
    for (let index = 0; index < count; index++)
      this.inputs[position * MOST_INPUTS + index] = kernel.inputs[index];
    this.inputCounts[position] = count;
    this.chances[position] = chanceOf(choices.logOdds[choice]);
  }
}
