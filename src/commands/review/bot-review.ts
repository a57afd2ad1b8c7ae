// `review GAME BOT`: plays the bot, prices its choices, and proves its top leaks.
import { WIN } from "../../core/game.js";
import { type Batch, Interrupted } from "../../run/batch.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { type BotInput, resolveBots, resolveOpponent } from "../../run/load/resolve-bot.js";
import { type GameInput, resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { fixedDifference } from "../../stats/difference.js";
import { notePairing } from "../experiment/pairing.js";
import { seededSchedule } from "../experiment/play-batch.js";
import type { Analysis } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { job as reviewing } from "./bot.job.js";
import { type Leak, summarizePlayer } from "./findings.js";
import { DEFAULT_GAMES, DEFAULT_PROOFS, type ReviewRequest } from "./options.js";
import { job as proving } from "./proof.job.js";
import { keepExamples, REVIEW_FILES, type ReviewFindings } from "./result.js";

/** Mending a smaller leak could not show above the noise. */
const SMALLEST_PROVED = 0.005;

/** `batch` is a proof of the first of `leaks`. */
async function withWorth(run: Run, batch: Batch, leaks: readonly Leak[]): Promise<readonly Leak[]> {
  try {
    const { tally } = await run.batch(batch);
    return leaks.map((leak, place) => {
      if (tally.histograms[place] === undefined) return leak;
      if (tally.sums[place] > 0) {
        run.note(
          `what mending "${leak.kind}" is worth was not measured: the bot failed once it was overruled. A bot that keeps a plan should drop it in \`overruled\`.`,
        );
        return leak;
      }
      const { value, low, high } = fixedDifference(tally.histograms[place], 2 * WIN * batch.unit);
      return { ...leak, worth: value, worthLow: low, worthHigh: high };
    });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    run.partial = true;
    return leaks;
  }
}

export async function planBotReview(
  gameInput: GameInput,
  botInput: BotInput,
  options: ReviewRequest,
): Promise<Analysis<ReviewFindings>> {
  const game = await resolveGame(gameInput, options.rules);
  const bots = await resolveBots([botInput], game.spec, options.allowCode);
  const opponent = await resolveOpponent(options.vs, game.spec, options.allowCode);
  const judge = await loadEvaluator(game.spec, options.weights);
  const schedule = seededSchedule(game, options.games ?? DEFAULT_GAMES);
  const { games, tries, unit } = schedule;

  return {
    command: "review",
    game,
    bots,
    opponent,
    settings: { weights: judge.weights?.hash ?? null },
    files: REVIEW_FILES,
    async execute(run) {
      const { weights = null } = await evaluatorFor(run, game.spec, judge);
      notePairing(run, options, schedule);
      const lineup = { game: game.spec, seed: run.seed, bots, opponent, tries };
      const plan = reviewing.plan({ ...lineup, options: { weights } });
      const { data } = await run.batchSoFar({ plan, label: "reviewing", games, unit });
      keepExamples(run, data);
      const player = summarizePlayer(data[0], game.spec);
      const kinds = player.leaks
        .slice(0, options.prove ?? DEFAULT_PROOFS)
        .filter(({ lostPerGame }) => lostPerGame >= SMALLEST_PROVED)
        .map(({ kind }) => kind);
      const proof = {
        plan: proving.plan({ ...lineup, options: { weights, kinds } }),
        label: "proving",
        games,
        unit,
      };
      const leaks =
        run.partial || kinds.length === 0 ? player.leaks : await withWorth(run, proof, player.leaks);
      return { assumes: judge.assumes, opponent: opponent?.label, players: [{ ...player, leaks }] };
    },
  };
}
