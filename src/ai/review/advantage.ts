// What a move gains over a bot's own choice, found by playing both out with that bot. Over a game, the advantages of
// a player's moves add up to how much more often than the bot they win (Kakade and Langford's performance difference).
// An evaluator's prices do not: it counts each of its own errors as the player's, whenever the two disagree.
import type { GameState, Move } from "../../core/game.js";
import type { Positions } from "../../core/position.js";
import type { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import type { BotMaker, Setup } from "../../core/strategy.js";

export class Advantage {
  private readonly referee: Referee;
  private readonly sample: GameState;

  /** `positions` must have `betweenRounds`, since each playout stops at the round's end. */
  constructor(
    { game, rules }: Setup,
    private readonly positions: Positions,
    private readonly bot: BotMaker,
    private readonly opponent: BotMaker,
  ) {
    this.referee = new Referee(game, rules);
    this.sample = game.create(rules);
    this.sample.events.enabled = true;
  }

  /** The mean over `samples` deals of the cards that `position` does not know. */
  of(position: unknown, move: Move, samples: number, random: Random): number {
    const { positions, sample } = this;
    let total = 0;
    for (let count = 0; count < samples; count++) {
      if (positions.sampleLikely === undefined) positions.sample(position, random, sample);
      else positions.sampleLikely(position, random, sample);
      const seed = random.nextSeed();
      const own = this.begin(seed);
      if (own === move) continue;
      total -= this.playOut(own);
      // The bot is asked again, so that both playouts have the same stream from here.
      this.begin(seed);
      total += this.playOut(move);
    }
    return total / samples;
  }

  /** Seats the bots in the sample, and returns the bot's choice. */
  private begin(seed: number): Move {
    const { referee, sample } = this;
    const [bot, opponent] = [this.bot(seed), this.opponent(seed)];
    referee.join([sample.seat === 0 ? bot : opponent, sample.seat === 0 ? opponent : bot], sample);
    return referee.ask();
  }

  private playOut(move: Move): number {
    const { referee, sample } = this;
    const { state } = referee;
    referee.play(move);
    while (!state.over && state.rounds === sample.rounds) referee.play(referee.ask());
    return this.positions.betweenRounds?.(state, sample.seat) as number;
  }
}
