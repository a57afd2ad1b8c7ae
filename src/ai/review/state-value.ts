// What a state is worth to the first seat, for measuring luck. These values need not be right: luck averages 0
// whatever they are, as long as the state that came up and those that might have are valued in the same way.
import { blankEvent, type GameEvent } from "../../core/events.js";
import { type GameState, otherSeat, type Seat, WIN } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import type { Positions } from "../../core/position.js";
import type { Random } from "../../core/random.js";
import type { Setup } from "../../core/strategy.js";
import { Playout } from "../playout.js";
import { bestOf } from "./pricing.js";

export interface StateValue {
  /** How many other outcomes a chance event is compared with. */
  readonly samples: number;
  /** Whether a state gets another value each time, so that the one that came up must be valued as often. */
  readonly noisy: boolean;
  /** Luck is measured once for each of these, with the odds of winning divided by it. */
  readonly handicaps: readonly number[];
  /** The log of `state` holds the events of the move that led to it. */
  of(state: GameState, random: Random): number;
  /** Is shown each state that the game goes through. */
  pass(state: GameState): void;
  /** Starts a game. With `viewer`, only what that seat has seen may be used. */
  reset(viewer?: Seat): void;
}

/** Deals afresh what no seat has seen or, in a game that cannot do that, what the mover has not. */
export function redealUnseen(state: GameState, random: Random): void {
  if (state.redealUnseen === undefined) state.redeal(state.seat, random);
  else state.redealUnseen(random);
}

/** What `seat` needs to hear of the latest move. A finished round is no part of the next one's positions. */
function newsFor({ events }: GameState, seat: Seat): { events: GameEvent[]; newRound: boolean } {
  const all = Array.from({ length: events.count }, (_, index) => events.read(index, seat, blankEvent()));
  const lastScore = all.findLastIndex(({ kind }) => kind === "score");
  return { events: all.slice(lastScore + 1), newRound: lastScore >= 0 };
}

/** The evaluator's chance, for the seat to move. */
export class EvaluatorValue implements StateValue {
  readonly noisy = false;
  /** A card that hardly matters to an expert can decide the game of a player with worse odds, or better. */
  readonly handicaps = [1, 1 / 5, 5, 25];
  /** By seat, the events of the round so far. */
  private round: GameEvent[][] = [];
  private viewer: Seat | undefined;

  constructor(
    private readonly positions: Positions,
    private readonly evaluator: Evaluator,
    readonly samples: number,
  ) {}

  reset(viewer?: Seat): void {
    this.viewer = viewer;
    this.round = [[], []];
  }

  pass(state: GameState): void {
    this.round = this.round.map((_, seat) => this.roundAfter(state, seat));
  }

  of(state: GameState): number {
    if (state.over) return state.outcome(0) / WIN;
    const seat = this.viewer ?? state.seat;
    const chances = this.evaluator.estimate(this.positionOf(state, seat));
    let { chance } = seat === state.seat ? bestOf(chances) : chances[0];
    const wasDealt = this.round[seat].length === 0 || newsFor(state, seat).newRound;
    if (wasDealt && this.viewer === undefined && this.positions.betweenRounds !== undefined) {
      // The mover cannot see what the other seat was dealt. That hand is valued as if it made the first legal move.
      const other = otherSeat(seat);
      const theirs = this.evaluator.estimate(this.positionOf(state, other))[0].chance;
      chance -= theirs - this.positions.betweenRounds(state, other);
    }
    return Math.min(1, Math.max(0, seat === 0 ? chance : 1 - chance));
  }

  private roundAfter(state: GameState, seat: Seat): GameEvent[] {
    const { events, newRound } = newsFor(state, seat);
    return newRound ? events : this.round[seat].concat(events);
  }

  private positionOf(state: GameState, seat: Seat): unknown {
    const tracker = this.positions.track();
    for (const event of this.roundAfter(state, seat)) tracker.observe(event);
    return tracker.position(state.view(seat));
  }
}

/** The result of one playout. It sees the seats' hidden cards, which an evaluator cannot, and needs no positions. */
export class PlayoutValue implements StateValue {
  readonly samples = 80;
  readonly noisy = true;
  readonly handicaps = [1];
  private readonly playout: Playout;
  private readonly sample: GameState;

  constructor(
    setup: Setup,
    private readonly positions?: Positions,
  ) {
    this.playout = new Playout(setup);
    this.sample = setup.game.create(setup.rules);
  }

  reset(): void {}

  pass(): void {}

  of(state: GameState, random: Random): number {
    if (state.over) return state.outcome(0) / WIN;
    const { sample, positions } = this;
    sample.copyFrom(state);
    redealUnseen(sample, random);
    const horizon = positions?.betweenRounds === undefined ? "game" : "round";
    const end = this.playout.play(sample, undefined, random.nextSeed(), horizon);
    return positions?.betweenRounds?.(end, 0) ?? end.outcome(0) / WIN;
  }
}
