// The evaluator of a game whose kit has none: each move is played out to the end, on the same sampled states.
import { MOVE_CODES, type Move, type Outcome, WIN } from "../core/game.js";
import { type AnyPositions, positionsOf } from "../core/history.js";
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import { deriveSeed, seedFromText } from "../core/random.js";
import type { Setup } from "../core/strategy.js";
import { Playout } from "./playout.js";
import { Sampler } from "./sampler.js";

/** The most that a position gets. In a long game the moves run out first, so the time stays about the same. */
interface Budget {
  readonly playouts: number;
  readonly moves: number;
}

const FULL: Budget = { playouts: 4000, moves: 40_000 };
const QUICK: Budget = { playouts: 200, moves: 2000 };
const FEWEST_SAMPLES = 20;

export class RolloutEvaluator implements Evaluator {
  private readonly positions: AnyPositions;
  private readonly sampler: Sampler;
  private readonly playout: Playout;
  private readonly buffer = new Uint8Array(MOVE_CODES);

  constructor(setup: Setup) {
    this.positions = positionsOf(setup.game, setup.rules);
    this.sampler = new Sampler(setup);
    this.playout = new Playout(setup);
  }

  evaluate(position: unknown): MoveChance[] {
    return this.rollOut(position, FULL);
  }

  estimate(position: unknown): MoveChance[] {
    return this.rollOut(position, QUICK);
  }

  legalMoves(position: unknown): Move[] {
    const sample = this.sampler.sample(position, 0, "evenly");
    return [...this.buffer.subarray(0, sample.legalMoves(this.buffer))];
  }

  /** How each move ends for the mover, on one deal of the hidden cards. */
  outcomes(position: unknown, moves: readonly Move[], seed: number): Outcome[] {
    const sample = this.sampler.sample(position, deriveSeed(seed, 0), "likely");
    return moves.map((move) =>
      this.playout.play(sample, move, deriveSeed(seed, 1), "game").outcome(sample.seat),
    );
  }

  private rollOut(position: unknown, budget: Budget): MoveChance[] {
    // With one seed for all positions, the same few shuffles would be tried everywhere, and their luck would add up.
    const seed = seedFromText(JSON.stringify(this.positions.write(position)), "rollouts");
    const moves = this.legalMoves(position);
    const lastMove = this.playout.moves + budget.moves;
    const halfWins = moves.map(() => 0);
    let samples = 0;
    for (
      ;
      samples < FEWEST_SAMPLES || (samples * moves.length < budget.playouts && this.playout.moves < lastMove);
      samples++
    ) {
      for (const [index, outcome] of this.outcomes(position, moves, deriveSeed(seed, samples)).entries())
        halfWins[index] += outcome;
    }
    return moves.map((move, index) => ({
      move,
      chance: halfWins[index] / WIN / samples,
      exact: false,
      samples,
    }));
  }
}
