// The chance of winning after each move of a position. A move is worth the best end of the room that it leaves open.
import { calibrated } from "../../../ai/calibration.js";
import type { Move } from "../../../core/game.js";
import type { Evaluator, EvaluatorPart, MoveChance } from "../../../core/kit/evaluator.js";
import { Random } from "../../../core/random.js";
import { scoundrel } from "../rules/game.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE, isMonster, withWeapon } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { ExactSearch } from "./exact-search.js";
import { contrast } from "./explain.js";
import { loadNetwork, RECALLING_NETWORKS } from "./network/network.js";
import type { DungeonSetup } from "./planners.js";
import { SearchPlanner } from "./search-planner.js";
import { statusOf } from "./status.js";
import { type RoomEnd, RoomWays } from "./ways.js";

const SAMPLES = 256;
/** With this many cards unseen and none fled, `evaluate` is always exact. */
const ENDING_CARDS = 6;
/** The next room shows this many cards. If no more are unseen, a known deck follows every draw. */
const NEXT_CARDS = 3;
/** Rooms that an exact search may try before it gives way to an estimate. */
const EVALUATE_BUDGET = 150_000;
const ESTIMATE_BUDGET = 1000;

/** The network's error depends on how many cards are unseen, so each stretch of these has its own calibration. */
const STAGE_CARDS = 8;
const LAST_STAGE = 4;

interface Verdict extends MoveChance {
  /** The best end of the room after the move. There is none if every way is fatal. */
  readonly end?: RoomEnd;
}

export class ScoundrelEvaluator implements Evaluator<ScoundrelPosition> {
  private readonly rules: ScoundrelRules;
  private readonly positions;
  private readonly exact: ExactSearch;
  private readonly searching: SearchPlanner;
  private readonly glancing: SearchPlanner;
  private readonly ways: RoomWays;
  private readonly hero: Hero;
  private readonly random = new Random();
  /** `explain` usually follows `evaluate` on the same position. */
  private last?: { readonly key: string; readonly verdicts: Verdict[] };

  constructor({ rules, weights }: DungeonSetup) {
    const network = loadNetwork(weights, RECALLING_NETWORKS);
    this.rules = rules;
    this.positions = scoundrel.positions(rules);
    this.exact = new ExactSearch(rules);
    this.searching = new SearchPlanner(rules, network, { depth: 1, samples: SAMPLES });
    this.glancing = new SearchPlanner(rules, network, { depth: 0, samples: 1 });
    this.ways = new RoomWays(rules);
    this.hero = new Hero(rules);
  }

  evaluate(position: ScoundrelPosition): MoveChance[] {
    return this.searched(position).map(({ move, chance, exact }) => ({ move, chance, exact }));
  }

  estimate(position: ScoundrelPosition): MoveChance[] {
    return this.judge(position, false).map(({ move, chance, exact }) => ({ move, chance, exact }));
  }

  stage(position: ScoundrelPosition): number {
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

  private judge(position: ScoundrelPosition, searches: boolean): Verdict[] {
    const ends: RoomEnd[] = [];
    const options = this.legalMoves(position).map((move) => ({
      move,
      places: move === FLEE ? [] : this.addEnds(position, move, ends),
    }));
    const exactly = this.exactChances(position, ends, this.budgetFor(position, searches));
    const chances = exactly ?? this.estimatedChances(position, ends, searches);
    return options.map(({ move, places }) => {
      if (move === FLEE) return { move, chance: chances[ends.length], exact: exactly !== undefined };
      if (places.length === 0) return { move, chance: 0, exact: true };
      const best = places.reduce((one, other) => (chances[other] > chances[one] ? other : one));
      return { move, chance: chances[best], exact: exactly !== undefined, end: ends[best] };
    });
  }

  private legalMoves(position: ScoundrelPosition): Move[] {
    const moves = position.mayFlee ? [FLEE] : [];
    this.hero.copyFrom(position);
    for (const card of position.room) {
      moves.push(card);
      if (isMonster(card) && this.hero.canUseWeapon(card)) moves.push(withWeapon(card));
    }
    return moves;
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
    if (possible <= NEXT_CARDS && this.rules.fleeOrder !== "shuffled") return Number.POSITIVE_INFINITY;
    if (!searches) return possible <= NEXT_CARDS ? ESTIMATE_BUDGET : 0;
    if (possible <= ENDING_CARDS && position.fled.length === 0) return Number.POSITIVE_INFINITY;
    // A short deal's last card or two may be any of many.
    return possible <= ENDING_CARDS || hidden < NEXT_CARDS ? EVALUATE_BUDGET : 0;
  }

  /** The chance from each of `ends`, then from a flight. Undefined if that takes more than `budget` rooms. */
  private exactChances(position: ScoundrelPosition, ends: RoomEnd[], budget: number): number[] | undefined {
    if (budget === 0) return undefined;
    const { exact } = this;
    exact.start(this.positions.copy(position), budget);
    const chances = ends.map(({ status, carried }) => exact.afterRoom(status, carried));
    if (position.mayFlee) chances.push(exact.afterFlight(statusOf(position), position.room));
    return exact.spent ? undefined : chances;
  }

  private estimatedChances(
    position: ScoundrelPosition,
    ends: RoomEnd[],
    searches: boolean,
  ): ArrayLike<number> {
    // Draws come from the sorted cards and a fixed stream, so equal positions get equal answers.
    const draws = searches || unseenInDeck(position) < position.unseen.length;
    this.random.reseed(0);
    const planner = searches ? this.searching : this.glancing;
    return planner.chancesOf(draws ? this.positions.copy(position) : position, ends, this.random);
  }
}

export const scoundrelEvaluator: EvaluatorPart<typeof scoundrel, ScoundrelPosition> = {
  weights: "scoundrel-expectimax-2",
  bot: "expectimax:depth=0",
  luckBot: "greedy",
  create: (setup) => calibrated(new ScoundrelEvaluator(setup), setup.weights),
};
