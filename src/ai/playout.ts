// A playout plays a sampled state on, with a bot in each seat. Searching bots and the default evaluator rest on it.
import type { GameState, Move } from "../core/game.js";
import { deriveSeed, Random } from "../core/random.js";
import { IllegalMove, Referee } from "../core/referee.js";
import type { BotMaker, Setup } from "../core/strategy.js";

type Horizon = "round" | "game";

/** Some policies never finish some games. */
const MOST_MOVES = 1_000_000;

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
  private readonly referee: Referee;
  private readonly first: BotMaker;
  private readonly second: BotMaker | undefined;

  /** Every seat is played by `policy`, or else at random. */
  constructor({ game, rules, policy = randomBots }: Setup) {
    this.referee = new Referee(game, rules);
    this.first = policy();
    this.second = game.seats === 2 ? policy() : undefined;
  }

  /** Plays `move`, if there is one, in a copy of `sample`, and plays on. `seed` is for the bots. The result is reused. */
  play(sample: GameState, move: Move | undefined, seed: number, horizon: Horizon): GameState {
    const { referee } = this;
    const { state } = referee;
    referee.join([this.first(seed), this.second?.(deriveSeed(seed, 1))], sample);
    const stopsEarly = horizon === "round";
    if (move !== undefined) referee.play(move);
    for (let moves = 0; !state.over && !(stopsEarly && state.rounds !== sample.rounds); moves++) {
      if (moves === MOST_MOVES) throw new Error("a playout has not ended after a million moves");
      referee.play(this.ask());
      this.moves++;
    }
    return state;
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
