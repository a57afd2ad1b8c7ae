// How the value network studies Scoundrel. It takes the choices that it rates best, and beside learning along the game
// it compares the best few choices of each room on one draw of the next.
import type { Student, Study } from "../../../ai/learning/td-learner.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import type { Card } from "../../../core/cards.js";
import { LOSS, type Move, type Outcome, WIN } from "../../../core/game.js";
import type { Bot } from "../../../core/strategy.js";
import { fullHealthOf, type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import { type ScoundrelPosition, type ScoundrelView, unseenInDeck } from "../rules/view.js";
import type { Expectimax } from "./expectimax.js";
import { movesOf } from "./line.js";
import { PlannedBot } from "./planned-bot.js";
import { SearchPlanner } from "./search-planner.js";

/** How many of a room's choices are compared, and how far below the best their log-odds may be. */
const RIVALS = 3;
const RIVAL_MARGIN = 0.6 * LOG_ODDS_UNIT;
/** With log-odds further from 0 than this, the choice hardly matters. */
const SETTLED = 3.5 * LOG_ODDS_UNIT;
const COMPARING_RATE = 0.03;
/** Noisier comparisons take smaller steps: a flight meets another room, and a last draw simply wins or loses. */
const FLIGHT_PACE = 0.2;
const LAST_DRAW_PACE = 0.125;
/** In some games it takes some choices at random, so that it also learns the positions that weak players reach. */
const CARELESS_GAMES = 0.2;
const SLIP_CHANCE = 0.2;

export class ScoundrelStudent implements Student<ScoundrelView> {
  settled?: Outcome;
  private readonly deck: Card[];
  /** Plays on from where the network has nothing more to learn. */
  private readonly finisher: SearchPlanner;
  private readonly search: Expectimax;
  private readonly rivals = new Int32Array(RIVALS + 1);
  private readonly errors = new Float64Array(RIVALS);
  private isCareless = false;
  private isLearning = false;

  constructor(
    private readonly rules: ScoundrelRules,
    kernel: TrainingKernel,
  ) {
    this.deck = scoundrelDeck(rules);
    this.finisher = new SearchPlanner(
      rules,
      { kernel, fullHealth: fullHealthOf(rules) },
      { depth: 0, samples: 1 },
    );
    this.search = this.finisher.expectimax;
  }

  begin(study: Study): Bot<ScoundrelView> {
    this.settled = undefined;
    this.isLearning = true;
    this.isCareless = study.explores && study.random.chance(CARELESS_GAMES);
    const planner = { plan: (position: ScoundrelPosition) => this.plan(position, study) };
    return new PlannedBot(planner, this.rules, new ScoundrelTracker(this.deck, this.rules), study.random);
  }

  private plan(position: ScoundrelPosition, study: Study): Move[] {
    const { finisher, search } = this;
    const hasSeenAll = unseenInDeck(position) === 0;
    if (hasSeenAll && search.endgame.orderKnown) {
      this.settled = finisher.winsKnownDeck(position, study.random) ? WIN : LOSS;
      return [];
    }
    return this.isLearning && !hasSeenAll
      ? this.choose(position, study)
      : finisher.plan(position, study.random);
  }

  private choose(position: ScoundrelPosition, study: Study): Move[] {
    const { trace, random } = study;
    const { belief, choices } = this.search.root;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    belief.recall(position, random);
    const best = choices.rate(belief);
    this.compare(best, study);
    if (this.search.isEndgame) {
      const { choice, chance } = this.search.solveEndgame(best, random);
      trace.add(this.listInputs(best), 0, chance);
      trace.close(chance);
      this.isLearning = false;
      return movesOf(choices.lineOf(choice));
    }
    const taken = this.isCareless && random.chance(SLIP_CHANCE) ? random.below(choices.count) : best;
    trace.add(this.listInputs(taken), 0, chanceOf(choices.logOdds[taken]), chanceOf(choices.logOdds[best]));
    return movesOf(choices.lineOf(taken));
  }

  /**
   * Play depends only on how a room's choices differ. They all meet the same draw here, so most of its luck
   * cancels, and the differences can be learned with larger steps than the chances themselves.
   */
  private compare(best: number, { trace, random, lesson }: Study): void {
    const { search, rivals, errors } = this;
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
    const rate = COMPARING_RATE * lesson.pace * (root.isLastDraw ? LAST_DRAW_PACE : 1);
    for (let place = 0; place < count; place++) {
      const step = place === flight ? flightStep : errors[place] - mean - flightStep / ways;
      trace.correct(this.listInputs(rivals[place]), 0, (step * rate) / trace.rate);
    }
  }

  private listInputs(choice: number): number {
    const { belief, choices } = this.search.root;
    const { statuses, carried } = choices.ways;
    return belief.listAll(statuses[choice], carried[choice], choices.fledRoom(choice));
  }
}
