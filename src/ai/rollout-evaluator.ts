// The evaluator of a game whose kit has none: each move is played out to the end, on the same sampled states.
import { type GameState, MOVE_CODES, WIN } from "../core/game.js";
import { type AnyPositions, positionsOf } from "../core/history.js";
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import { Random, seedFromText } from "../core/random.js";
import type { Setup } from "../core/strategy.js";
import { Playout } from "./playout.js";

/** How many playouts a position gets, shared among its moves. */
const PLAYOUTS = { evaluate: 4000, estimate: 400 };
const FEWEST_SAMPLES = 20;

export class RolloutEvaluator implements Evaluator {
  private readonly positions: AnyPositions;
  private readonly playout: Playout;
  private readonly sampled: GameState;
  private readonly moves = new Uint8Array(MOVE_CODES);

  constructor(setup: Setup) {
    this.positions = positionsOf(setup.game, setup.rules);
    this.playout = new Playout(setup);
    this.sampled = setup.game.create(setup.rules);
    this.sampled.events.enabled = true;
  }

  evaluate(position: unknown): MoveChance[] {
    return this.rollOut(position, PLAYOUTS.evaluate);
  }

  estimate(position: unknown): MoveChance[] {
    return this.rollOut(position, PLAYOUTS.estimate);
  }

  private rollOut(position: unknown, playouts: number): MoveChance[] {
    const { positions, sampled } = this;
    // With one stream for all positions, the same few shuffles would be tried everywhere, and their luck would add up.
    const random = new Random(seedFromText(JSON.stringify(positions.write(position)), "rollouts"));
    const deal = (): void => {
      sampled.events.clear();
      (positions.sampleLikely ?? positions.sample).call(positions, position, random, sampled);
    };
    deal();
    const { seat } = sampled;
    const moves = [...this.moves.subarray(0, sampled.legalMoves(this.moves))];
    const samples = Math.max(FEWEST_SAMPLES, Math.ceil(playouts / moves.length));
    const halfWins = moves.map(() => 0);
    for (let sample = 0; sample < samples; sample++) {
      if (sample > 0) deal();
      const seed = random.nextSeed();
      for (const [index, move] of moves.entries())
        halfWins[index] += this.playout.play(sampled, move, seed, "game").outcome(seat);
    }
    return moves.map((move, index) => ({
      move,
      chance: halfWins[index] / WIN / samples,
      exact: false,
      samples,
    }));
  }
}
