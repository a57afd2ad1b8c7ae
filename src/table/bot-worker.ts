// The inside of a bot's thread. It keeps its own copy of the game, so the bot sits behind a referee and is
// told what it would be told on the bench.
import type { Move, Seat } from "../core/game.js";
import { Referee } from "../core/referee.js";
import type { Dealing } from "../core/transcript.js";
import { reasonFor } from "../run/jobs/blame.js";
import { loadBot, loadGame } from "../run/load/load.js";
import type { BotSpec, GameSpec } from "../run/spec.js";

interface Seating {
  readonly bot: BotSpec;
  readonly seat: Seat;
  readonly game: GameSpec;
  readonly dealing: Dealing;
  readonly botSeed: number;
}

let referee: Referee;
let deal: () => void;
let movesPlayed: number | undefined;

export const calls = {
  async load({ bot, seat, game, dealing, botSeed }: Seating): Promise<void> {
    referee = new Referee(await loadGame(game), game.rules);
    const makeBot = await loadBot(bot, game);
    deal = () => {
      const seated = makeBot(botSeed);
      referee.start(
        [seat === 0 ? seated : undefined, seat === 1 ? seated : undefined],
        dealing.seed,
        dealing.deal,
      );
    };
  },

  /** Takes all the moves of the game so far. */
  choose(moves: readonly Move[]): Move {
    try {
      if (movesPlayed === undefined) deal();
      for (const move of moves.slice(movesPlayed)) referee.play(move);
      movesPlayed = moves.length;
      return referee.ask();
    } catch (thrown) {
      throw new Error(reasonFor(thrown, referee.game));
    }
  },
};

export type BotCalls = typeof calls;
