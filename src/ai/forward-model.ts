// What a searching bot needs: its position, states that fit it, and a way to play them on.
import type { AnyGame, GameState, Move, Seat } from "../core/game.js";
import type { Tracker } from "../core/position.js";
import type { Redealer } from "../core/redealer.js";
import type { Memory, Setup } from "../core/strategy.js";
import { Playout } from "./playout.js";
import { type Dealing, Sampler } from "./sampler.js";

const NOT_FOLLOWING = "the bot must have `memory: model.follow()`, and play the game from its start";

/** Make one in `prepare`. It never holds the true state, so it cannot leak a hidden card. */
export class ForwardModel<Position = unknown> {
  readonly game: AnyGame;
  private readonly sampler: Sampler;
  private readonly playout: Playout;
  private tracker: Tracker | undefined = undefined;
  private redealer: Redealer | undefined = undefined;

  constructor(setup: Setup) {
    this.game = setup.game;
    this.sampler = new Sampler(setup);
    this.playout = new Playout(setup);
  }

  /** Starts to follow a new game. Give the result as the bot's `memory`. */
  follow(): Memory {
    this.redealer = undefined;
    this.tracker = this.sampler.positions?.track();
    const borrow = (redealer: Redealer): void => {
      this.redealer = redealer;
    };
    return this.tracker ?? { observe() {}, borrow };
  }

  /** What the bot knows, on its move, in a game that has `positions`. The object is reused. */
  position(view: unknown): Position {
    if (this.tracker !== undefined) return this.tracker.position(view) as Position;
    throw new Error(
      this.game.positions ? NOT_FOLLOWING : `${this.game.name} has no \`positions\`: use \`sample\``,
    );
  }

  /** A whole state that fits what the bot knows, on its move. The state is reused. */
  sample(view: unknown, seed: number, how: Dealing = "evenly"): GameState {
    if (this.game.positions) return this.sampler.sample(this.position(view), seed, how);
    if (this.redealer === undefined) throw new Error(NOT_FOLLOWING);
    return this.sampler.redeal(this.redealer, seed, how);
  }

  /**
   * Plays `move` in a copy of `sample`. The policy joins in every seat, and plays to the end of the game, or of the
   * round if the game can tell the chance of winning from there. The result is reused.
   */
  playOut(sample: GameState, move: Move, seed: number): GameState {
    return this.playout.play(sample, move, seed, "round");
  }

  /** The chance that `seat` wins from where `playOut` stopped. Players who tie share the win. */
  chance(end: GameState, seat: Seat): number {
    return this.playout.chance(end, seat);
  }
}
