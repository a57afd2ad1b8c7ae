// A playout plays a sampled state on, with a bot in each seat. Whatever tries a move out does it through here.
import type { GameState, Move, Seat } from "../core/game.js";
import type { Positions } from "../core/position.js";
import { deriveSeed, Random } from "../core/random.js";
import { IllegalMove, Referee } from "../core/referee.js";
import { everySeat, winShare } from "../core/seats.js";
import type { Bot, BotMaker, Setup } from "../core/strategy.js";

/** "round" stops at the round's end, if the game can tell the chance of winning from there. */
export type Horizon = "round" | "game";

/** Some policies never finish some games. */
const LONGEST_PLAYOUT = 1_000_000;

function randomBots(): BotMaker {
  const random = new Random();
  return (seed) => {
    random.reseed(seed);
    return { choose: (_view, legal) => random.pick(legal) };
  };
}

export class Playout {
  /** How many moves all its playouts have taken. */
  moves = 0;
  readonly seats: number;
  private readonly referee: Referee;
  private readonly positions: Positions | undefined;
  /** By seat. */
  private readonly makers: readonly BotMaker[];
  private readonly lineup: Bot[] = [];

  /** The seat to move in a sample is played by `mover`, if there is one. The others are by `policy`, or else at random. */
  constructor(
    { game, rules, policy = randomBots }: Setup,
    private readonly mover?: BotMaker,
  ) {
    this.referee = new Referee(game, rules);
    this.seats = this.referee.seats;
    this.positions = game.positions?.(rules);
    this.makers = everySeat(this.seats).map(() => policy());
  }

  /** Plays `move`, if there is one, in a copy of `sample`, and plays on. `seed` is for the bots. The result is reused. */
  play(sample: GameState, move: Move | undefined, seed: number, horizon: Horizon): GameState {
    const { referee, lineup, makers, mover } = this;
    for (let seat = 0; seat < this.seats; seat++) {
      const make = mover !== undefined && seat === sample.seat ? mover : makers[seat];
      lineup[seat] = make(seat === 0 ? seed : deriveSeed(seed, seat));
    }
    referee.join(lineup, sample);
    const { state } = referee;
    const { rounds } = state;
    const stopsEarly = horizon === "round" && this.positions?.betweenRounds !== undefined;
    if (move !== undefined) referee.play(move);
    for (let moves = 0; !state.over && !(stopsEarly && state.rounds !== rounds); moves++) {
      if (moves === LONGEST_PLAYOUT) throw new Error("a playout has not ended after a million moves");
      referee.play(this.ask());
      this.moves++;
    }
    return state;
  }

  /** The share of the win that `seat` can expect from where a playout stopped. */
  chance(end: GameState, seat: Seat): number {
    return end.over
      ? winShare(end, seat, this.seats)
      : (this.positions?.betweenRounds?.(end, seat) as number);
  }

  private ask(): Move {
    try {
      return this.referee.ask();
    } catch (thrown) {
      // Passed on as it is, it would be taken for the searching bot's own move.
      throw thrown instanceof IllegalMove
        ? new Error("the policy made an illegal move in a playout")
        : thrown;
    }
  }
}
