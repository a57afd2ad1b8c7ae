import type { Card } from "./cards.js";
import type { AnyGame, Move } from "./game.js";
import { type AnyPositions, type History, positionsOf } from "./history.js";
import type { Positions, Tracker } from "./position.js";
import { Referee } from "./referee.js";

/**
 * Follows any game from its deal and its moves, and gives the mover's position at each decision. It keeps a game
 * of its own, so it can run beside one that bots or people are playing.
 */
export class Follower {
  readonly positions: AnyPositions;
  /** For the state and the legal moves. Play through the follower. */
  readonly referee: Referee;
  private trackers: Tracker[] = [];
  private history: History = { seed: 0, moves: [] };

  constructor(game: AnyGame, rules: object) {
    this.positions = positionsOf(game, rules);
    this.referee = new Referee(game, rules);
  }

  start(seed: number, deal?: readonly Card[]): void {
    const { game } = this.referee;
    const length = game.positions === undefined ? 0 : this.referee.seats;
    this.trackers = Array.from({ length }, () => (this.positions as Positions).track());
    this.history = { seed, deal, moves: [] };
    this.referee.start(
      this.trackers.map((memory) => ({ memory })),
      seed,
      deal,
    );
  }

  play(move: Move): void {
    this.history.moves.push(move);
    this.referee.play(move);
  }

  /** Of the seat to move. The object is reused: `positions.copy` what you keep. */
  position(): unknown {
    const { state } = this.referee;
    return this.trackers[state.seat]?.position(state.view(state.seat)) ?? this.history;
  }
}
