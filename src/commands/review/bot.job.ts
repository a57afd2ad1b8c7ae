// Plays the plan's one bot, and reviews each of its games. A game is then played again for each kind of mistake in
// it, with the expert making only those choices, to measure what mending that leak gains.
import { NO_LIMITS } from "../../ai/memory-limits.js";
import { priceChoice } from "../../ai/review/pricing.js";
import type { Move } from "../../core/game.js";
import type { BotMaker } from "../../core/strategy.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadBot } from "../../run/load/load.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import type { BotSpec, GameSpec, WeightsSpec } from "../../run/spec.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { mergePlayers, type PlayerTally, type ReviewedGame, tallySample } from "./tally.js";

type Options = { readonly weights: WeightsSpec | null; readonly mends: boolean };

/** The mended bot is listed apart, so that a crash of its own is not taken for the plain one's. */
const [PLAIN, MENDED] = [0, 1];

/** The tally's sum of the games in which the bot failed while `kind` was being mended. */
export function failuresOf(kind: string): string {
  return `overruled in ${kind}`;
}

/** A bot with a limited memory has a twin, whose memory is perfect. A mistake that it would not make is forgetting. */
async function twinOf(bot: BotSpec, game: GameSpec): Promise<BotMaker | undefined> {
  const limits = Object.entries(NO_LIMITS);
  const forgets =
    bot.source.kind !== "program" &&
    limits.every(([key]) => key in bot.params) &&
    limits.some(([key, none]) => bot.params[key] !== none);
  return forgets ? loadBot({ ...bot, params: { ...bot.params, ...NO_LIMITS } }, game) : undefined;
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, PlayerTally>> {
  const { plan, from, to } = chunk;
  const [bot] = plan.bots;
  const weights = plan.options.weights ?? undefined;
  const plain = await GameRunner.open(chunk);
  // A bot that counts on its own moves being played may fail when it is overruled, through no fault of its own.
  const forgiving = { plan: { ...plan, bots: [bot, bot] }, onFault: "forfeit", counts: undefined } as const;
  const mended = await GameRunner.open({ ...chunk, ...forgiving });
  const reviewer = await loadReviewer(plan.game, weights, plain.seats === 1 ? "bot" : "full");
  // The expert hardly searches while it mends, since a game is played again so many times.
  const { cursor, evaluator, kinds } = await loadReviewer(plan.game, weights, "quick");
  const makeTwin = await twinOf(bot, plan.game);
  const tally = emptyTally();

  /** Plays a game, which the cursor follows. `mend` gives the move to make in place of each of the bot's. */
  const play = (game: number, mend?: (chosen: Move, remembered: Move) => Move) => {
    const runner = mend ? mended : plain;
    const [seat, seed] = [runner.seatIn(game), runner.dealSeed(game)];
    const twin = makeTwin?.(runner.seeds.bot(game));
    const lineup = cursor.seats.map((each) => (each === seat ? twin : undefined));
    const remembered: Move[] = [];
    cursor.start({ seed }, lineup);
    runner.overrule = (chosen) => {
      const isBots = cursor.state.seat === seat;
      const meant = isBots && twin ? cursor.ask() : chosen;
      if (isBots) twin?.overruled?.();
      const move = isBots && mend ? mend(chosen, meant) : chosen;
      remembered.push(meant);
      cursor.play(move);
      return move;
    };
    const outcome = runner.play(mend ? MENDED : PLAIN, game);
    // A forfeited game counts as `bench` counts it.
    const share = runner.forfeit && runner.seats === 1 ? 0 : runner.shareAt(seat) / runner.wholeWin;
    return { seat, seed, moves: cursor.moves, remembered, outcome, share };
  };

  /** The bot's share with `kind` mended. Up to its `first` such mistake, the game is the one that was priced. */
  const shareIfMended = (game: number, kind: string, first: number): number => {
    const { share } = play(game, (chosen, remembered) => {
      if (cursor.moves.length < first || cursor.legal().length === 1) return chosen;
      const { mistakes } = priceChoice(evaluator, kinds, cursor.position(), chosen, remembered);
      return mistakes.find((mistake) => mistake.kind === kind)?.better ?? chosen;
    });
    if (mended.forfeit) tally.sums[failuresOf(kind)] = (tally.sums[failuresOf(kind)] ?? 0) + 1;
    return share;
  };

  const playAndReview = (game: number): ReviewedGame => {
    const { seat, seed, moves, remembered, outcome, share } = play(game);
    const played = { play: { seed, moves }, seat, group: 0, origin: { game: game + 1 } };
    const review = { ...reviewer.review(played.play, seat, remembered), ...played };
    if (plain.forfeit) return { ...review, share, result: { outcome, share } };
    // The first mistake of a kind gets the gain of mending them all.
    const done = new Set<string>();
    return {
      ...review,
      gainOf({ index }, { kind }) {
        if (!plan.options.mends || done.has(kind)) return 0;
        done.add(kind);
        return shareIfMended(game, kind, index) - share;
      },
    };
  };

  let data: PlayerTally | undefined;
  for (let first = from; first < to; first += plan.tries) {
    const games = Array.from({ length: plan.tries }, (_, index) => playAndReview(first + index));
    data = mergePlayers(data, tallySample(first / plan.tries, reviewer, games));
  }
  return { tally, data, faults: plain.faults };
}

export const job = defineJob({ name: "review/bot", run, merge: mergePlayers });
