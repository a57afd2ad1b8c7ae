// What a state is worth to the seat under review, for measuring luck. These values need not be right: luck averages 0
// whatever they are, as long as the state that came up and those that might have are valued in the same way.
import type { GameEvent } from "../../core/events.js";
import type { GameState, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import type { Positions } from "../../core/position.js";
import type { Random } from "../../core/random.js";
import { everySeat, winShare } from "../../core/seats.js";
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
  /** Starts a game of `seat`'s. If it is `oneSided`, only what that seat has seen may be used. */
  reset(seat: Seat, oneSided: boolean): void;
  /** Is shown each state that the game goes through. */
  pass(state: GameState): void;
  /** The log of `state` holds the events of the move that led to it. */
  of(state: GameState, random: Random): number;
}

/** Deals afresh what no seat has seen or, in a game that cannot do that, what the mover has not. */
export function redealUnseen(state: GameState, random: Random): void {
  if (state.redealUnseen === undefined) state.redeal(state.seat, random);
  else state.redealUnseen(random);
}

/** What `seat` needs to hear of the latest move. A finished round is no part of the next one's positions. */
function newsFor({ events }: GameState, seat: Seat): { events: GameEvent[]; newRound: boolean } {
  const all = events.seenBy(seat);
  const lastScore = all.findLastIndex(({ kind }) => kind === "score");
  return { events: all.slice(lastScore + 1), newRound: lastScore >= 0 };
}

/** By the evaluator's chances. What another seat's cards add to its chance comes out of the rest, in proportion. */
export class EvaluatorValue implements StateValue {
  readonly noisy = false;
  /** A card that hardly matters to an expert can decide the game of a player with worse odds, or better. */
  readonly handicaps = [1, 1 / 5, 5, 25];
  /** By seat, the events of the round so far. */
  private round: GameEvent[][] = [];
  private seat: Seat = 0;
  private oneSided = false;

  constructor(
    private readonly positions: Positions,
    private readonly seats: number,
    private readonly evaluator: Evaluator,
    readonly samples: number,
  ) {}

  reset(seat: Seat, oneSided: boolean): void {
    this.seat = seat;
    this.oneSided = oneSided;
    this.round = everySeat(this.seats).map(() => []);
  }

  pass(state: GameState): void {
    this.round = this.round.map((_, seat) => this.roundAfter(state, seat));
  }

  of(state: GameState): number {
    const { seat, seats, positions } = this;
    if (state.over) return winShare(state, seat, seats);
    const beforeCards = (each: Seat): number => positions.betweenRounds?.(state, each) ?? 1 / seats;
    const ours = beforeCards(seat);
    if (ours === 0) return 0;
    let chance = ours;
    for (const holder of this.holders(state)) {
      const theirs = holder === seat ? ours : beforeCards(holder);
      // A seat that is out of the match has no position.
      if (theirs === 0 || (theirs === 1 && holder !== seat)) continue;
      chance += (this.chanceOf(state, holder) - theirs) * (holder === seat ? 1 : -ours / (1 - theirs));
    }
    return Math.min(1, Math.max(0, chance));
  }

  /** The seats whose cards count: the mover's, and after a deal those that the mover cannot see. */
  private holders(state: GameState): Seat[] {
    if (this.oneSided) return [this.seat];
    const wasDealt = this.round[state.seat].length === 0 || newsFor(state, state.seat).newRound;
    return wasDealt && this.positions.betweenRounds !== undefined ? everySeat(this.seats) : [state.seat];
  }

  /** A seat that is not to move is valued as if it made the first legal move. */
  private chanceOf(state: GameState, seat: Seat): number {
    const tracker = this.positions.track();
    for (const event of this.roundAfter(state, seat)) tracker.observe(event);
    const chances = this.evaluator.estimate(tracker.position(state.view(seat)));
    return (seat === state.seat ? bestOf(chances) : chances[0]).chance;
  }

  private roundAfter(state: GameState, seat: Seat): GameEvent[] {
    const { events, newRound } = newsFor(state, seat);
    return newRound ? events : this.round[seat].concat(events);
  }
}

/** The result of one playout. It sees the seats' hidden cards, which an evaluator cannot, and needs no positions. */
export class PlayoutValue implements StateValue {
  readonly noisy = true;
  readonly handicaps = [1];
  private readonly playout: Playout;
  private readonly sample: GameState;
  private seat: Seat = 0;

  constructor(
    setup: Setup,
    readonly samples: number,
  ) {
    this.playout = new Playout(setup);
    this.sample = setup.game.create(setup.rules);
  }

  reset(seat: Seat): void {
    this.seat = seat;
  }

  pass(): void {}

  of(state: GameState, random: Random): number {
    const { playout, sample, seat } = this;
    if (state.over) return playout.chance(state, seat);
    sample.copyFrom(state);
    redealUnseen(sample, random);
    return playout.chance(playout.play(sample, undefined, random.nextSeed(), "round"), seat);
  }
}
