// How the value network studies Scoundrel. It takes the choices that it rates best, and beside learning along the game
// it compares the best few choices of each room on one draw of the next.
import type { Student, Study } from "../../../ai/learning/td-learner.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { LOSS, type Move, type Outcome, WIN } from "../../../core/game.js";
import type { Bot } from "../../../core/strategy.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, type ScoundrelView, unseenInDeck } from "../rules/view.js";
import type { Expectimax } from "./expectimax.js";
import { Guesses } from "./guesses.js";
import { type DungeonPlayer, playerOf } from "./planned-bot.js";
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
  private readonly player: DungeonPlayer;
  private study!: Study;
  private readonly planner: SearchPlanner;
  private readonly search: Expectimax;
  /** One guess at an ending serves as its draw. */
  private readonly guess: Guesses;
  private isCareless = false;
  private isLearning = false;

  constructor(rules: ScoundrelRules, kernel: TrainingKernel) {
    this.player = playerOf(rules, { plan: (position) => this.plan(position, this.study) });
    const network = { kernel, fullHealth: fullHealthOf(rules) };
    this.planner = new SearchPlanner(rules, network, { depth: 1, samples: 1, forScore: false });
    this.search = this.planner.expectimax;
    this.guess = new Guesses(rules, this.planner.search, 1);
  }

  begin(study: Study): Bot<ScoundrelView> {
    this.settled = undefined;
    this.isLearning = true;
    this.isCareless = study.explores && study.random.chance(CARELESS_GAMES);
    this.study = study;
    return this.player(study.random);
  }

  private plan(position: ScoundrelPosition, study: Study): Move[] {
    const { planner } = this;
    this.search.belief.clear();
    if (unseenInDeck(position) > 0) return this.choose(position, study);
    if (!planner.knowsDeck(position)) return planner.plan(position, study.random);
    this.settled = planner.winsKnownDeck(position) ? WIN : LOSS;
    return [];
  }

  private choose(position: ScoundrelPosition, study: Study): Move[] {
    const { trace, random } = study;
    const { belief, choices } = this.search;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    belief.recall(position, random);
    const best = choices.rate(belief);
    if (this.isLearning) this.compare(position, best, study);
    const ending = this.planner.endingOf(position, random);
    const found = ending && this.planner.bestIn(ending, position, best);
    // Guesses flatter the player, so only an exact chance can stand for the result.
    if (found !== undefined && ending === this.planner.exact) {
      if (this.isLearning) trace.add(this.listInputs(best), 0, found.chance);
      trace.close(found.chance);
      this.isLearning = false;
      return choices.ways.movesOf(found.choice);
    }
    const slips = found === undefined && this.isCareless && random.chance(SLIP_CHANCE);
    const taken = slips ? random.below(choices.count) : (found?.choice ?? best);
    const chance = chanceOf(choices.logOdds[taken]);
    trace.add(this.listInputs(taken), 0, chance, slips ? chanceOf(choices.logOdds[best]) : chance);
    return choices.ways.movesOf(taken);
  }

  /**
   * Play depends only on how a room's choices differ. They all meet the same draw here, so most of its luck
   * cancels, and the differences can be learned with larger steps than the chances themselves.
   */
  private compare(position: ScoundrelPosition, best: number, { trace, random, lesson }: Study): void {
    const { search } = this;
    const { choices, isLeaf } = search;
    if (Math.abs(choices.logOdds[best]) > SETTLED) return;
    const rivals = choices.shortlist(best, RIVALS, RIVAL_MARGIN);
    if (rivals.length === 1) return;
    if (isLeaf) this.guess.begin(position, random);
    else search.draw(random);
    const errors = rivals.map((choice) => {
      const result = isLeaf
        ? this.guess.chance(choices.endOf(choice))
        : search.chanceWithDraw(choice, 0, random);
      return result - chanceOf(choices.logOdds[choice]);
    });
    // Each way is set against the mean of the ways, and the flight against them all. The steps add up to 0.
    const flight = rivals.indexOf(choices.ways.count);
    const ways = errors.filter((_, place) => place !== flight);
    const mean = ways.reduce((total, error) => total + error) / ways.length;
    const flightStep = flight < 0 ? 0 : FLIGHT_PACE * (errors[flight] - mean);
    const rate = COMPARING_RATE * lesson.pace * (isLeaf ? LAST_DRAW_PACE : 1);
    for (const [place, choice] of rivals.entries()) {
      const step = place === flight ? flightStep : errors[place] - mean - flightStep / ways.length;
      trace.correct(this.listInputs(choice), 0, (step * rate) / trace.rate);
    }
  }

  private listInputs(choice: number): number {
    const { belief, choices } = this.search;
    const { statuses, carried } = choices.ways;
    return belief.listAll(statuses[choice], carried[choice], choices.fledRoom(choice));
  }
}
