// The chance of winning after each move of a position. A move is worth the best end of the room that it leaves open.
import { calibrated } from "../../../ai/calibration.js";
import type { Move } from "../../../core/game.js";
import type { Evaluator, EvaluatorPart, MoveChance } from "../../../core/kit/evaluator.js";
import { Flight } from "../rules/flight.js";
import { scoundrel } from "../rules/game.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { completionsOf } from "./completions.js";
import { EveryOrder, finalScore } from "./every-order.js";
import { TIE } from "./exact-search.js";
import { contrast } from "./explain.js";
import { loadNetwork } from "./network/network.js";
import type { DungeonSetup } from "./planned-bot.js";
import { isGuessed, isShort, SearchPlanner } from "./search-planner.js";
import { FLED, type RoomEnd, RoomWays } from "./ways.js";

const SAMPLES = 64;
/** The mean of fewer draws than this is further off than the network alone. */
const FEWEST_SAMPLES = 16;
/** With this many cards unseen, `evaluate` is exact, unless shuffled rooms lie under them. */
const ENDING_CARDS = 6;
/** The next room shows this many cards. If no more are unseen, a known deck follows every draw. */
const NEXT_CARDS = 3;
/** Rooms that an exact search may try before it gives way to an estimate. */
const EVALUATE_BUDGET = 50_000;
const SCORE_BUDGET = 20_000;
const LEAST_BUDGET = 1000;
/** An end whose odds at a glance are this many times worse than another's next to never passes it in a search. */
const RIVAL_ODDS = 2.7;

/** The network's error depends on how many cards are unseen, so each stretch of these has its own calibration. */
const STAGE_CARDS = 8;
const LAST_STAGE = 4;
/** So have guesses at the order of shuffled rooms, which run high. */
const GUESSING_STAGE = 5;

interface Verdict extends MoveChance {
  readonly score?: number;
  /** The best end of the room after the move. There is none if every way is fatal. */
  readonly end?: RoomEnd;
}

export class ScoundrelEvaluator implements Evaluator<ScoundrelPosition> {
  private readonly rules: ScoundrelRules;
  private readonly flight: Flight;
  private readonly effort: number;
  private readonly lastRoom: EveryOrder;
  private readonly positions;
  private readonly planner: SearchPlanner;
  private readonly ways: RoomWays;
  private readonly hero: Hero;
  private searchedEnds = { deck: "", chances: new Map<string, number>() };
  /** `explain` usually follows `evaluate` on the same position. */
  private last?: { readonly key: string; readonly verdicts: Verdict[] };

  /** `effort` runs from 0, the network and the smallest endings alone, to 1. */
  constructor({ rules, weights, effort = 1 }: DungeonSetup & { readonly effort?: number }) {
    this.rules = rules;
    this.flight = new Flight(rules);
    this.effort = effort;
    this.lastRoom = new EveryOrder(rules);
    this.positions = scoundrel.positions(rules);
    const samples = Math.round(effort * SAMPLES);
    this.planner = new SearchPlanner(rules, loadNetwork(weights), {
      depth: samples < FEWEST_SAMPLES ? 0 : 1,
      samples,
    });
    this.ways = new RoomWays(rules);
    this.hero = new Hero(rules);
  }

  evaluate(position: ScoundrelPosition, played?: Move): MoveChance[] {
    const verdicts = played === undefined ? this.searched(position) : this.judge(position, true, played);
    return verdicts.map(({ end: _, score, ...rest }) => (score === undefined ? rest : { ...rest, score }));
  }

  estimate(position: ScoundrelPosition): MoveChance[] {
    return this.judge(position, false).map(({ move, chance, exact }) => ({ move, chance, exact }));
  }

  completions(position: ScoundrelPosition): ScoundrelPosition[] {
    return completionsOf(this.positions.copy(position), this.rules);
  }

  stage(position: ScoundrelPosition): number {
    if (this.flight.shuffles && isGuessed(position)) return GUESSING_STAGE;
    return Math.min(LAST_STAGE, Math.floor(Math.max(0, unseenInDeck(position) - 1) / STAGE_CARDS));
  }

  explain(position: ScoundrelPosition, better: Move, worse: Move): string {
    const verdicts = this.searched(position);
    const [first, second] = [better, worse].map(
      (move) => verdicts.find((one) => one.move === move) ?? { move },
    );
    return contrast(position, first, second);
  }

  /** Where the best way after `move` ends the room, at a glance. Undefined for a flight, or if every way is fatal. */
  endAfter(position: ScoundrelPosition, move: Move): RoomEnd | undefined {
    return this.judge(position, false).find((verdict) => verdict.move === move)?.end;
  }

  private searched(position: ScoundrelPosition): Verdict[] {
    const key = JSON.stringify(this.positions.write(position));
    if (this.last?.key !== key) this.last = { key, verdicts: this.judge(position, true) };
    return this.last.verdicts;
  }

  private judge(position: ScoundrelPosition, searches: boolean, played?: Move): Verdict[] {
    const ends: RoomEnd[] = [];
    this.hero.copyFrom(position);
    const options = this.hero
      .playsOf(position.room)
      .map((move) => ({ move, places: this.addEnds(position, move, ends) }));
    if (position.mayFlee) options.unshift({ move: FLEE, places: [ends.length] });
    const all = position.mayFlee ? [...ends, FLED] : ends;
    const budget = this.budgetFor(position, searches);
    const own = options.find(({ move }) => move === played)?.places.map((place) => all[place]);
    const rivals = own === undefined ? all : this.rivalsOf(position, own, all, budget);
    const exactly = this.exactChances(position, rivals, budget);
    const found = exactly ?? this.estimatedChances(position, rivals, searches);
    const chances = all.map((end) => found[rivals.indexOf(end)] ?? 0);
    const isScored = searches && played === undefined;
    const scores =
      isScored && exactly !== undefined
        ? this.scoresOfBest(position, all, chances)
        : new Map<number, number>();
    const isBetter = (one: number, other: number): boolean =>
      scores.has(one) && scores.has(other)
        ? Number(scores.get(one)) > Number(scores.get(other))
        : chances[one] > chances[other];
    return options.map(({ move, places }) => {
      if (places.length === 0) return { move, chance: 0, exact: true };
      const best = places.reduce((one, other) => (isBetter(other, one) ? other : one));
      const isLastRoom = position.toPlay === position.room.length;
      return {
        move,
        chance: chances[best],
        exact: exactly !== undefined,
        score:
          isLastRoom && isScored
            ? Math.max(0, this.lastRoom.search(position, [move], finalScore).best)
            : scores.get(best),
        end: ends[best],
      };
    });
  }

  /** Those of `all` ends that bear on the price of a move which leaves its `own` open. */
  private rivalsOf(position: ScoundrelPosition, own: RoomEnd[], all: RoomEnd[], budget: number): RoomEnd[] {
    if (budget === Number.POSITIVE_INFINITY) {
      const winner = own.find((end) => this.exactChances(position, [end], budget)?.[0] === 1);
      return winner === undefined ? all : [winner];
    }
    if (budget > 0 || this.effort * SAMPLES < FEWEST_SAMPLES || isGuessed(position)) return all;
    const odds = this.estimatedChances(position, all, false).map((chance) => chance / (1 - chance));
    const ours = Math.max(0, ...own.map((end) => odds[all.indexOf(end)]));
    return all.filter((_, place) => odds[place] * RIVAL_ODDS >= ours);
  }

  /** By their places, the mean scores of the wins from those `ends` that have the best chance. */
  private scoresOfBest(
    position: ScoundrelPosition,
    ends: readonly RoomEnd[],
    chances: number[],
  ): Map<number, number> {
    const best = Math.max(0, ...chances);
    const tied = [...chances.keys()].filter((place) => best > 0 && chances[place] > best - TIE);
    // Sums in another order differ in their last bit, which must not decide between these moves.
    for (const place of tied) chances[place] = best;
    const budget = LEAST_BUDGET + this.effort * SCORE_BUDGET;
    const scores = this.planner.exact.scores(
      this.positions.copy(position),
      tied.map((place) => ends[place]),
      best,
      budget,
    );
    return new Map(scores?.map((score, index) => [tied[index], score]));
  }

  /** Adds to `ends` those that `move` leaves open, and returns their places in it. */
  private addEnds(position: ScoundrelPosition, move: Move, ends: RoomEnd[]): number[] {
    const { hero, ways } = this;
    hero.copyFrom(position);
    hero.play(move);
    if (hero.dead) return [];
    const rest = position.room.filter((card) => card !== cardPlayed(move));
    ways.listFrom(hero, rest, position.toPlay - 1);
    const places: number[] = [];
    for (let way = 0; way < ways.count; way++) {
      const status = ways.statuses[way];
      const carried = ways.carried[way];
      const place = ends.findIndex((end) => end.status === status && end.carried === carried);
      places.push(place < 0 ? ends.push({ status, carried }) - 1 : place);
    }
    return places;
  }

  private budgetFor(position: ScoundrelPosition, searches: boolean): number {
    const hidden = unseenInDeck(position);
    const possible = hidden === 0 ? 0 : position.unseen.length;
    const budget = searches ? LEAST_BUDGET + this.effort * EVALUATE_BUDGET : LEAST_BUDGET;
    const unlimited = this.effort === 1 ? Number.POSITIVE_INFINITY : budget;
    if (possible <= NEXT_CARDS) return this.flight.shuffles ? budget : unlimited;
    if (!searches) return 0;
    if (possible <= ENDING_CARDS && (position.fled.length === 0 || !this.flight.shuffles)) return unlimited;
    // A short deal's last card or two may be any of many.
    return possible <= ENDING_CARDS || hidden < NEXT_CARDS ? budget : 0;
  }

  /** Undefined if they take more than `budget` rooms. */
  private exactChances(position: ScoundrelPosition, ends: RoomEnd[], budget: number): number[] | undefined {
    if (budget === 0) return undefined;
    const sorted = this.positions.copy(position);
    const exact = this.planner.exact.begin(sorted, budget);
    const search = (some: RoomEnd[]): number[] => some.map((end) => exact.chance(end));
    if (budget === Number.POSITIVE_INFINITY) return this.searchedOnce(sorted, ends, search);
    const chances = search(ends);
    return exact.spent ? undefined : chances;
  }

  private estimatedChances(position: ScoundrelPosition, ends: RoomEnd[], searches: boolean): number[] {
    const { planner } = this;
    // Guesses come from the sorted cards, so equal positions get equal answers.
    const sorted = this.positions.copy(position);
    // Guesses at a forgotten deck depend on the hero too, so they are not shared between moves.
    if (!searches || isShort(sorted)) return planner.estimates(sorted, ends, searches);
    return this.searchedOnce(sorted, ends, (some) => planner.estimates(sorted, some));
  }

  /** The moves of one room share their deck and most of their ends, so `search` is given only the new ones. */
  private searchedOnce(
    sorted: ScoundrelPosition,
    ends: RoomEnd[],
    search: (ends: RoomEnd[]) => number[],
  ): number[] {
    const deck = [sorted.deckSize, sorted.unseen, sorted.fled].join(" ");
    if (this.searchedEnds.deck !== deck) this.searchedEnds = { deck, chances: new Map() };
    const known = this.searchedEnds.chances;
    const keyOf = ({ status, carried }: RoomEnd): string => `${status} ${carried}`;
    // What a flight is worth depends on the room too.
    const fresh = ends.filter((end) => end === FLED || !known.has(keyOf(end)));
    if (fresh.length > 0)
      for (const [place, chance] of search(fresh).entries()) known.set(keyOf(fresh[place]), chance);
    return ends.map((end) => known.get(keyOf(end)) as number);
  }
}

export const scoundrelEvaluator: EvaluatorPart<typeof scoundrel, ScoundrelPosition> = {
  weights: "scoundrel-expectimax-3",
  bot: "expectimax:depth=0",
  luckBot: "greedy",
  create: (setup) => calibrated(new ScoundrelEvaluator(setup), setup.weights, setup.rules),
};
