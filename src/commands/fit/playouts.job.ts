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
import { addable, addUp } from "../../stats/sums.js";
import type { Tally } from "../../stats/tally.js";
import { type PlayedGame, playedGames } from "../people/played-game.js";
import { decisionsIn, type ReadingOptions } from "./moves.job.js";

/** An option that matters less than this to either sum is not played out. */
const LEAST_WEIGHT = 0.02;

/** The bots that play on for people, each once, since its weights may travel with it. `keys` are by person. */
export type StandIns = { readonly bots: Readonly<Record<string, BotSpec>>; readonly keys: readonly string[] };

export type Trial = {
  /** The rules that the person's stand-in was made for. */
  readonly group: number;
  /** The steps of skill of a weaker stand-in, of their own so far, and of a stronger. */
  readonly steps: readonly [weaker: number, own: number, stronger: number];
  /** How many deals of the hidden cards a move gets that the stand-in would never make. */
  readonly samples: number;
};

/** A sum over a person's positions, and that of the squares of its parts. */
type Sum = readonly [total: number, squares: number];

export interface Gains {
  readonly games: number;
  /** What their moves gain on the stand-in's. */
  readonly gain: Sum;
  /** What the stronger stand-in's gain on the weaker's. */
  readonly span: Sum;
  /** The sum of the squares of each game's gain. */
  readonly gameSquares: number;
}

type Options = ReadingOptions & { readonly standIns: StandIns; readonly trials: readonly (Trial | null)[] };

const racers = new KeptLoads<RolloutEvaluator>();

/** Plays moves out with the person's stand-in in their seat, if they have one, and the yardstick in the others. */
export async function racerFor({ game, rules, spec, person }: PlayedGame, { bots, keys }: StandIns) {
  const bot: BotSpec | undefined = bots[keys[person]];
  if (bot === undefined) return undefined;
  return racers.get(gameKey(spec) + botKey(bot), async () => {
    const policy = await loadPolicy(await resolveYardstick(spec), spec);
    return new RolloutEvaluator({ game, rules, policy }, await loadBot(bot, spec));
  });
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
  const gains: Pick<Gains, "gain" | "span"> = { gain: [0, 0], span: [0, 0] };
  for (const { index, move: made } of cursor.choices(played, played.seat)) {
    const { chances, taken } = decisions.shift() as Decision;
    const [weaker, own, stronger] = trial.steps.map((step) => chances[step]);
    const options = cursor
      .legal()
      .map((move, option) => ({
        move,
        gain: Number(option === taken) - own[option],
        span: stronger[option] - weaker[option],
      }))
      .filter(
        ({ move, gain, span }) => move === made || Math.max(Math.abs(gain), Math.abs(span)) > LEAST_WEIGHT,
      );
    if (options.length < 2) continue;
    const samples = Math.max(1, Math.round(trial.samples * (1 - own[taken])));
    const moves = options.map(({ move }) => move);
    const rollouts = { seed: deriveSeed(seed, index), samples, horizon: "round" } as const;
    const { totals } = racer.race(cursor.position(), moves, rollouts);
    // Against the move that was made, so that the options which were left out count as its equals.
    const leads = totals.map((total) => (total - totals[moves.indexOf(made)]) / samples / racer.win);
    for (const sum of ["gain", "span"] as const) {
      const part = options.reduce((all, option, place) => all + option[sum] * leads[place], 0);
      addUp(gains[sum], [addable(part), addable(part * part)]);
    }
  }
  return { ...gains, games: 1, gameSquares: addable(gains.gain[0] ** 2) };
}

/** Its data is by the person's number. */
async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, Record<number, Gains>>> {
  const { options, seed } = chunk.plan;
  const root = seedFromText(seed, "playouts");
  const data: Record<number, Gains> = {};
  for await (const played of playedGames(chunk)) {
    const { person, group, nth } = played;
    const trial = options.trials[person];
    if (trial?.group !== group) continue;
    const [decisions, racer] = [await decisionsIn(played, options), await racerFor(played, options.standIns)];
    if (decisions.length === 0 || racer === undefined) continue;
    const stream = deriveSeed(deriveSeed(root, person), nth);
    data[person] = addUp(data[person], gainsIn(played, decisions, racer, trial, stream));
  }
  return { data };
}

export const job = defineJob({ name: "fit/playouts", run, merge: addUp });
