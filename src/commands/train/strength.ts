// How good finished weights are, on games that they did not learn from.

import type { Weights } from "../../core/weights.js";
import { rateText } from "../../report/figure.js";
import { counted } from "../../report/format.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { playTogether } from "../../run/experiment.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { hardlyWins, holdWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { type Estimate, type Flat, flat } from "../../stats/estimate.js";
import { resolveOpponents } from "../simulation/opponents.js";
import type { Course } from "./course.js";
import { isRising, isUnclear, type TrainingState } from "./progress.js";

/** Fresh games, unless the training had fewer. A reply is what its run is for, so it gets more. */
const REPLY_GAMES = 20_000;
const FRESH_GAMES = 2000;

/** Under the rules of the training, or those that its mixes varied. A weights file stores it. */
export type Strength = Flat<{
  readonly bot: string;
  readonly opponent?: string;
  readonly games: number;
  readonly winRate: Estimate;
  /** Whether the learning curve was still rising when the training ended. */
  readonly isRising: boolean;
  /** Set if it was too short to tell. */
  readonly isUnclear?: boolean;
}>;

export function strengthIn({ header }: Weights): Strength | undefined {
  return header.details.strength as Strength | undefined;
}

/** The same weights, with what they win against the bot of `--vs` or else the yardstick. */
export async function withStrength(
  run: Run,
  course: Course,
  weights: Weights,
  state: TrainingState,
): Promise<Weights> {
  const { game, learner, seed, vs } = course;
  const bot = {
    ...(await resolveBot((vs === undefined && learner.quickBot) || learner.bot, game.spec)),
    weights: holdWeights(weights),
  };
  const opponent = vs ?? (await resolveOpponents(undefined, game)).opponent;
  const schedule = seededSchedule(game, Math.min(vs === undefined ? FRESH_GAMES : REPLY_GAMES, state.done));
  const arm = { game: game.spec, bots: [bot], opponent, schedule, seed, unlisted: true };
  const [played] = await playTogether(run, "measuring the new weights", [arm]);
  const strength: Strength = flat({
    bot: bot.label,
    ...(opponent && { opponent: opponent.label }),
    games: played.games,
    winRate: played.winRate(),
    isRising: isRising(state),
    ...(isUnclear(state) && { isUnclear: true }),
  });
  const { header, data } = weights;
  return { header: { ...header, details: { ...header.details, strength } }, data };
}

export function describeStrength(strength: Strength, opening = "With these weights"): string {
  const { bot, games, opponent, isRising } = strength;
  const wins = `${opening} ${bot} wins ${rateText(strength)} of ${counted(games, "fresh game")}${opponent ? ` against ${opponent}` : ""}`;
  if (hardlyWins(strength))
    return `${wins}. It has learned too little: a good player's chances may be far higher than those that it gives. Train it for longer.`;
  if (strength.isUnclear) return `${wins}. The training was too short to tell whether more would help.`;
  return `${wins}, and its learning curve ${isRising ? "was still rising" : "showed no further rise"}.`;
}
