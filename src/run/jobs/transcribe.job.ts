// Plays one game again and writes it down, so that it can be shown later without running a bot.
import { Cursor } from "../../core/cursor.js";
import type { AnyGame } from "../../core/game.js";
import { formatCard, formatCards } from "../../core/notation.js";
import type { SettingValues } from "../../core/settings.js";
import type { Player, Transcript } from "../../core/transcript.js";
import { readPlay, type WrittenPlay } from "../../core/transcript-notation.js";
import type { Tally } from "../../stats/tally.js";
import { loadKit } from "../load/load.js";
import type { Chunk } from "../plan.js";
import type { KeptGame } from "../store/run-file.js";
import { GameRunner } from "./game-runner.js";
import { defineJob, type JobResult } from "./job.js";
import { RESULT_NAMES } from "./result-names.js";

export type Transcribed = Omit<KeptGame, "bot" | "kind">;

/** The other seats' bots, from the next. With no later ones, `opponent` fills them all. */
export interface Opposition {
  readonly opponent?: { readonly label: string };
  readonly laterOpponents?: readonly { readonly label: string }[];
  /** Whether they change seats from deal to deal, so that none can be named. */
  readonly shuffled?: boolean;
}

/** A game that a run has kept. Throws an `InputError` if it breaks the rules. */
export function keptTranscript(
  game: AnyGame,
  rules: SettingValues,
  kept: WrittenPlay & Pick<KeptGame, "bot" | "seat">,
  { opponent, laterOpponents = [], shuffled }: Opposition,
): Transcript {
  const cursor = new Cursor(game, rules);
  const { length } = cursor.seats;
  const players = cursor.seats.map((seat): Player => {
    const place = (seat - kept.seat + length) % length;
    const other = shuffled ? undefined : (laterOpponents[place - 2] ?? opponent);
    const bot = place === 0 ? kept.bot : (other?.label ?? "opponent");
    const namesake = bot === kept.bot ? `other ${bot}` : bot;
    const name = place === 0 ? bot : length > 2 ? `${bot} ${seat + 1}` : namesake;
    return { kind: "bot", name, bot };
  });
  return { game, rules, players, ...readPlay(cursor, kept) };
}

/** The transcript of a forfeited game ends at the fault. */
async function run(chunk: Chunk): Promise<JobResult<Tally, Transcribed>> {
  const game = chunk.from;
  const runner = await GameRunner.open(chunk);
  const kit = await loadKit(chunk.plan.game);
  const moves: string[] = [];
  const beliefs: NonNullable<Transcribed["beliefs"]> = [];
  runner.watcher = {
    beforeMove(move, bot) {
      moves.push(runner.game.formatMove(move));
      const belief = kit.beliefOf?.(bot);
      if (belief)
        beliefs.push({
          mine: Array.from(belief.mine, formatCard),
          theirs: Array.from(belief.theirs, formatCard),
        });
    },
  };
  const outcome = runner.play(0, game);
  const deal = runner.listedDeal(game);
  const seat = runner.seatIn(game);
  const transcribed: Transcribed = {
    game: game + 1,
    seat,
    seed: runner.dealSeed(game),
    deal: deal && formatCards(deal),
    moves,
    beliefs: beliefs.length > 0 ? beliefs : undefined,
    result: RESULT_NAMES[outcome],
    score: runner.forfeit === undefined ? runner.referee.state.score(seat) : Number.NaN,
  };
  return { data: transcribed, faults: runner.faults };
}

export const job = defineJob({ name: "transcribe", run });
