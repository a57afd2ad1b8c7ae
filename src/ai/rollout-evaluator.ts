// The evaluator that needs no weights: the moves race each other over playouts. It serves a game with no network, and
// rules that its network does not cover.
import { MOVE_CODES, type Move } from "../core/game.js";
import type { Evaluator, EvaluatorSetup, MoveChance } from "../core/kit/evaluator.js";
import { type AnyPositions, positionsOf } from "../core/positions/history.js";
import { deriveSeed, seedFromText } from "../core/random.js";
import { wholeWin } from "../core/seats.js";
import type { BotMaker } from "../core/strategy.js";
import { type Horizon, Playout } from "./playout.js";
import { gapBetween, leaderOf, meanOf, type Race, type RaceRules, race } from "./race.js";
import { Sampler } from "./sampler.js";

/** The most that a position gets. In a long game the moves run out first, so the time stays about the same. */
interface Budget {
  readonly playouts: number;
  readonly moves: number;
}

const FULL: Budget = { playouts: 4000, moves: 40_000 };
const QUICK: Budget = { playouts: 200, moves: 2000 };
const FEWEST_SAMPLES = 20;

export interface Rollouts extends RaceRules {
  readonly seed: number;
  /** The number of the first sample, so that a long race can be run in parts. */
  readonly first?: number;
  readonly horizon: Horizon;
}

/** What a race between `moves` says of each. A lone win counted `win` in it. */
export function chancesFrom(moves: readonly Move[], sums: Race, win: number): MoveChance[] {
  const leader = leaderOf(sums);
  return moves.map((move, place) => ({
    move,
    chance: meanOf(sums, place) / win,
    exact: false,
    samples: sums.samples[place],
    gapError: gapBetween(sums, leader, place, win).error / win,
  }));
}

export class RolloutEvaluator implements Evaluator {
  /** What a lone win counts in a race. A whole game's result is then a whole number. */
  readonly win: number;
  private readonly positions: AnyPositions;
  private readonly sampler: Sampler;
  private readonly playout: Playout;
  private readonly budget: Budget;
  private readonly buffer = new Uint8Array(MOVE_CODES);

  /** The position's own seat is played by `mover`, if there is one. The others are by `setup.policy`. */
  constructor(setup: EvaluatorSetup, mover?: BotMaker) {
    const { effort = 1 } = setup;
    const between = (key: keyof Budget): number => QUICK[key] + effort * (FULL[key] - QUICK[key]);
    this.positions = positionsOf(setup.game, setup.rules);
    this.sampler = new Sampler(setup);
    this.playout = new Playout(setup, mover);
    this.win = wholeWin(this.playout.seats);
    this.budget = { playouts: between("playouts"), moves: between("moves") };
  }

  evaluate(position: unknown): MoveChance[] {
    return this.within(position, this.budget);
  }

  estimate(position: unknown): MoveChance[] {
    return this.within(position, QUICK);
  }

  legalMoves(position: unknown): Move[] {
    const sample = this.sampler.sample(position, 0, "evenly");
    return [...this.buffer.subarray(0, sample.legalMoves(this.buffer))];
  }

  /** Races `moves` over likely deals of the hidden cards. */
  race(position: unknown, moves: readonly Move[], rollouts: Rollouts): Race {
    const { playout, win } = this;
    const { first = 0, horizon } = rollouts;
    const heat = (number: number) => {
      const seed = deriveSeed(rollouts.seed, first + number);
      const sample = this.sampler.sample(position, deriveSeed(seed, 0), "likely");
      const botSeed = deriveSeed(seed, 1);
      return (place: number): number => {
        const result =
          win * playout.chance(playout.play(sample, moves[place], botSeed, horizon), sample.seat);
        return horizon === "game" ? Math.round(result) : result;
      };
    };
    return race(moves.length, heat, rollouts);
  }

  private within(position: unknown, budget: Budget): MoveChance[] {
    // With one seed for all positions, the same few shuffles would be tried everywhere, and their luck would add up.
    const seed = seedFromText(JSON.stringify(this.positions.write(position)), "rollouts");
    const moves = this.legalMoves(position);
    const lastMove = this.playout.moves + budget.moves;
    const samples = Math.max(FEWEST_SAMPLES, Math.ceil(budget.playouts / moves.length));
    const isSpent = (done: number): boolean => done >= FEWEST_SAMPLES && this.playout.moves >= lastMove;
    return chancesFrom(
      moves,
      this.race(position, moves, { seed, samples, isSpent, horizon: "game" }),
      this.win,
    );
  }
}
