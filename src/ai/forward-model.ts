// What a searching bot needs: its position, states that fit it, and a way to play them on.
import { type AnyGame, type GameState, type Move, type Seat, WIN } from "../core/game.js";
import type { Redealer } from "../core/history.js";
import type { Positions, Tracker } from "../core/position.js";
import { Random } from "../core/random.js";
import type { Memory, Setup } from "../core/strategy.js";
import { Playout } from "./playout.js";

/** Make one in `prepare`. It never holds the true state, so it cannot leak a hidden card. */
export class ForwardModel<Position = unknown> {
  readonly game: AnyGame;
  private readonly positions: Positions | undefined;
  private readonly playout: Playout;
  private readonly sampled: GameState;
  private readonly random = new Random();
  private tracker: Tracker | undefined = undefined;
  private redeal: Redealer | undefined = undefined;

  constructor(setup: Setup) {
    this.game = setup.game;
    this.positions = setup.game.positions?.(setup.rules);
    this.playout = new Playout(setup);
    this.sampled = setup.game.create(setup.rules);
    this.sampled.events.enabled = true;
  }

  /** Starts to follow a new game. Give the result as the bot's `memory`. */
  follow(): Memory {
    this.redeal = undefined;
    this.tracker = this.positions?.track();
    return (
      this.tracker ?? {
        observe() {},
        borrow: (redeal) => {
          this.redeal = redeal;
        },
      }
    );
  }

  /** What the bot knows, on its move. The object is reused. */
  position(view: unknown): Position {
    if (this.tracker !== undefined) return this.tracker.position(view) as Position;
    throw new Error(
      this.positions === undefined
        ? `${this.game.name} has no \`positions\`, so use \`sample\` and the view`
        : "the bot must have `memory: model.follow()`",
    );
  }

  /**
   * A whole state that fits what the bot knows, on its move. Hidden cards are dealt evenly, or if "likely", with
   * regard to how the opponent has played, where the game can tell. The state is reused.
   */
  sample(view: unknown, seed: number, how: "evenly" | "likely" = "evenly"): GameState {
    const { positions, random, sampled } = this;
    if (positions === undefined) {
      if (this.redeal !== undefined) return this.redeal(seed);
      throw new Error("the bot must have `memory: model.follow()`, and have played this game from its start");
    }
    random.reseed(seed);
    sampled.events.clear();
    if (how === "likely" && positions.sampleLikely)
      positions.sampleLikely(this.position(view), random, sampled);
    else positions.sample(this.position(view), random, sampled);
    return sampled;
  }

  /**
   * Plays `move` in a copy of `sample`. The policy joins in every seat, and plays to the end of the game, or of the
   * round if the game can tell the chance of winning from there. The result is reused.
   */
  playOut(sample: GameState, move: Move, seed: number): GameState {
    return this.playout.play(sample, move, seed, this.positions?.betweenRounds ? "round" : "game");
  }

  /** The chance that `seat` wins from where `playOut` stopped. A draw counts half. */
  chance(end: GameState, seat: Seat): number {
    return end.over ? end.outcome(seat) / WIN : (this.positions?.betweenRounds?.(end, seat) as number);
  }
}
