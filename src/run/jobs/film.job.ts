// Plays one game again and writes it down, so that it can be shown later without running a bot.
import { formatCard, formatCards } from "../../core/notation.js";
import { beliefOf } from "../../search/duel/index.js";
import { emptyTally } from "../../stats/tally.js";
import type { Chunk } from "../plan.js";
import type { StoredReplay } from "../store/run-file.js";
import type { JobResult } from "./job.js";
import { RESULT_NAMES } from "./play-rows.js";
import { Sitting } from "./sitting.js";

export type Film = Omit<StoredReplay, "bot" | "kind">;

/** The result's `rows` is the film as JSON. That of a forfeited game ends at the fault. */
export async function run(chunk: Chunk): Promise<JobResult> {
  const game = chunk.from;
  const sitting = await Sitting.open(chunk);
  const moves: string[] = [];
  const beliefs: NonNullable<Film["beliefs"]> = [];
  sitting.watcher = {
    beforeMove(move, bot) {
      moves.push(sitting.game.formatMove(move));
      const belief = beliefOf(bot);
      if (belief)
        beliefs.push({
          mine: Array.from(belief.mine, formatCard),
          theirs: Array.from(belief.theirs, formatCard),
        });
    },
  };
  const outcome = sitting.play(0, game);
  const deal = sitting.listedDeal(game);
  const seat = sitting.seatIn(game);
  const film: Film = {
    game: game + 1,
    seat,
    seed: sitting.dealSeed(game),
    deal: deal && formatCards(deal),
    moves,
    beliefs: beliefs.length > 0 ? beliefs : undefined,
    result: RESULT_NAMES[outcome],
    score: sitting.forfeit === undefined ? sitting.referee.state.score(seat) : Number.NaN,
  };
  return { tally: emptyTally(), rows: JSON.stringify(film), faults: sitting.faults };
}
