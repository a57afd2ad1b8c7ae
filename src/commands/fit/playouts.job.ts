// Plays out each person's moves beside those of the stand-ins. Over a game, what a player's moves gain on a bot's adds
// up to how much more often they win (Kakade and Langford's performance difference). An evaluator's prices do not:
// it counts each of its own errors as the player's, whenever the two disagree.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { Cursor } from "../../core/cursor.js";
import type { Decision } from "../../core/kit/skill.js";
import { deriveSeed, seedFromText } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadBot, loadPolicy } from "../../run/load/load.js";
import { resolveYardstick } from "../../run/load/resolve-bot.js";
import type { Chunk } from "../../run/plan.js";
import { type BotSpec, botKey, gameKey } from "../../run/spec.js";
import { addable, addLists } from "../../stats/skill.js";
import type { Tally } from "../../stats/tally.js";
import { type PlayedGame, playedGames } from "../people/played-game.js";
import { decisionsIn, type ReadingOptions, type SentBot } from "./decisions.js";

/** An option that matters less than this to either sum is not played out. */
const LEAST_WEIGHT = 0.02;

export type Trial = {
  /** The person's stand-in so far, which plays on after each move, and the group that it was made for. */
  readonly bot: SentBot;
  readonly group: number;
  /** The steps of skill of a weaker stand-in, of that one, and of a stronger. */
  readonly steps: readonly [weaker: number, own: number, stronger: number];
  /** How many deals of the hidden cards a move gets that the stand-in would never make. */
  readonly samples: number;
};

/**
 * Sums over the person's positions: what their moves gain on the stand-in's, what the stronger stand-in's gain on the
 * weaker's, and the squares of each move's part in those.
 */
export type Gains = [gain: number, gainSquares: number, span: number, spanSquares: number, games: number];

/** By the person's number. */
export type FoundGains = Record<number, Gains>;
type Options = ReadingOptions & { readonly trials: readonly (Trial | null)[] };

const racers = new KeptLoads<RolloutEvaluator>();

async function loadRacer({ game, rules, spec }: PlayedGame, bot: BotSpec): Promise<RolloutEvaluator> {
  const policy = await loadPolicy(await resolveYardstick(spec), spec);
  return new RolloutEvaluator({ game, rules, policy }, await loadBot(bot, spec));
}

/** The options of each decision are the legal moves at one of the seat's choices. */
function gainsIn(
  played: PlayedGame,
  decisions: Decision[],
  racer: RolloutEvaluator,
  trial: Trial,
  seed: number,
): Gains {
  const cursor = new Cursor(played.game, played.rules);
  const sums = [0, 0, 0, 0];
  for (const { index } of cursor.choices(played, played.seat)) {
    const { chances, taken } = decisions.shift() as Decision;
    const [weaker, own, stronger] = trial.steps.map((step) => chances[step]);
    const options = cursor
      .legal()
      .map((move, option) => ({
        move,
        weights: [Number(option === taken) - own[option], stronger[option] - weaker[option]],
      }))
      .filter(
        ({ weights }, option) =>
          option === taken || weights.some((weight) => Math.abs(weight) > LEAST_WEIGHT),
      );
    if (options.length < 2) continue;
    const samples = Math.max(1, Math.round(trial.samples * (1 - own[taken])));
    const moves = options.map(({ move }) => move);
    const { totals } = racer.race(cursor.position(), moves, {
      seed: deriveSeed(seed, index),
      samples,
      horizon: "round",
    });
    // Against the move that was made, so that the options which were left out count as its equals.
    const made = totals[moves.indexOf(played.moves[index])];
    for (const sum of [0, 1]) {
      const part =
        options.reduce((all, { weights }, place) => all + weights[sum] * (totals[place] - made), 0) /
        samples /
        racer.win;
      sums[2 * sum] += part;
      sums[2 * sum + 1] += part * part;
    }
  }
  return [...sums.map(addable), 1] as Gains;
}

export function mergeGains(earlier: FoundGains, later: FoundGains): FoundGains {
  for (const [key, gains] of Object.entries(later)) {
    const person = Number(key);
    earlier[person] = person in earlier ? (addLists(earlier[person], gains) as Gains) : gains;
  }
  return earlier;
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, FoundGains>> {
  const { options, seed } = chunk.plan;
  const root = seedFromText(seed, "playouts");
  const data: FoundGains = {};
  for await (const played of playedGames(chunk)) {
    const { person, spec, group, nth } = played;
    const trial = options.trials[person];
    if (trial?.group !== group) continue;
    const decisions = await decisionsIn(played, options);
    if (decisions.length === 0) continue;
    const racer = await racers.get(gameKey(spec) + botKey(trial.bot), () => loadRacer(played, trial.bot));
    mergeGains(data, {
      [person]: gainsIn(played, decisions, racer, trial, deriveSeed(deriveSeed(root, person), nth)),
    });
  }
  return { data };
}

export const job = defineJob({ name: "fit/playouts", run, merge: mergeGains });
