// `review GAME BOT`: plays the bot, prices its choices, and measures what mending each leak is worth.
import { wholeWin } from "../../core/seats.js";
import { fieldsOf } from "../../report/figure.js";
import { type Batch, Interrupted } from "../../run/batch.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { type BotInput, resolveBots } from "../../run/load/resolve-bot.js";
import { type GameInput, resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { fixedDifference } from "../../stats/difference.js";
import type { Analysis } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { oppositionOf, resolveOpponents } from "../simulation/opponents.js";
import { byWorth, type Leak, summarizePlayer } from "./findings.js";
import { DEFAULT_GAMES, MOST_PROOFS, type ReviewRequest } from "./options.js";
import { job as reviewing } from "./played.job.js";
import { job as proving } from "./proof.job.js";
import { keepExamples, REVIEW_FILES, type ReviewFindings } from "./result.js";
import { underRules } from "./under-rules.js";

/** A leak is proved if its price, times the square root of the games, is at least this. Less is lost in the noise. */
const LEAST_PROVED = 0.15;

/** `batch` is a proof of the first of `leaks`. */
async function withWorth(run: Run, batch: Batch, leaks: readonly Leak[]): Promise<readonly Leak[]> {
  try {
    const { tally } = await run.batch(batch);
    const proved = leaks.map((leak, place) => {
      if (tally.histograms[place] === undefined) return leak;
      if (tally.sums[place] > 0) {
        run.note(
          `what mending "${leak.kind}" is worth was not measured: the bot failed once it was overruled. A bot that keeps a plan should drop it in \`overruled\`.`,
        );
        return leak;
      }
      const mostPoints = 2 * wholeWin(batch.unit) * batch.unit;
      return { ...leak, ...fieldsOf("worth", fixedDifference(tally.histograms[place], mostPoints)) };
    });
    return byWorth(proved);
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
  const opponents = await resolveOpponents(options.vs, game, options.allowCode);
  const loaded = await loadEvaluator(game.spec, options.weights);
  const schedule = seededSchedule(game, options.games ?? DEFAULT_GAMES);
  const { games, tries, unit } = schedule;

  return {
    command: "review",
    game,
    bots,
    ...opponents,
    settings: { weights: loaded.weights?.hash ?? null },
    files: REVIEW_FILES,
    async execute(run) {
      const { weights = null, assumes } = await evaluatorFor(run, game.spec, loaded);
      const lineup = { game: game.spec, seed: run.seed, bots, ...opponents, tries };
      const plan = reviewing.plan({ ...lineup, options: { weights } });
      const { data } = await run.batchSoFar({ plan, label: "reviewing", games, unit });
      const player = summarizePlayer({ name: bots[0].label, ...underRules([game]) }, data);
      const kinds = player.leaks
        .slice(0, options.prove ?? MOST_PROOFS)
        .filter(({ lostPerGame }) => lostPerGame * Math.sqrt(games) >= LEAST_PROVED)
        .map(({ kind }) => kind);
      const proof = {
        plan: proving.plan({ ...lineup, options: { weights, kinds } }),
        label: "proving",
        games,
        unit,
      };
      const leaks =
        run.partial || kinds.length === 0 ? player.leaks : await withWorth(run, proof, player.leaks);
      const reviewed = { ...player, leaks };
      keepExamples(run, reviewed, data, player.houseRules);
      return { assumes, ...oppositionOf(opponents), players: [reviewed] };
    },
  };
}
