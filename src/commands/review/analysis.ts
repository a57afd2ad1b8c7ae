// `review`: where a bot or a person loses.
import { existsSync, statSync } from "node:fs";
import { InputError } from "../../core/errors.js";
import { KITS } from "../../games/index.js";
import { CODE_FILE } from "../../run/load/bundle.js";
import { findLogs } from "../../run/logs/files.js";
import { findRecords } from "../../run/logs/records.js";
import type { Analysis } from "../simulation/analysis.js";
import { planBotReview } from "./bot-review.js";
import type { ReviewRequest } from "./options.js";
import { planRecordReview } from "./record-review.js";
import type { ReviewFindings } from "./result.js";

/** The first argument is a game, or else the first of some records. */
function namesRecords(first: unknown): first is string {
  if (typeof first !== "string" || CODE_FILE.test(first)) return false;
  const isGame = KITS.some(({ game }) => game.name === first.toLowerCase());
  return !isGame && (existsSync(first) || /[./\\]/.test(first));
}

function isOwnGame(game: unknown): boolean {
  return typeof game !== "string" || CODE_FILE.test(game);
}

/** After a game comes a bot, which may be a file of JSON too, or else games that were played. */
function namesPlayed(second: unknown): second is string {
  if (typeof second !== "string" || CODE_FILE.test(second)) return false;
  if (findLogs(second).length > 0) return true;
  const isFolder = statSync(second, { throwIfNoEntry: false })?.isDirectory() === true;
  return second.endsWith(".record.json") || (isFolder && findRecords(second).length > 0);
}

export function planReview(options: ReviewRequest): Promise<Analysis<ReviewFindings>> {
  const { game, bot, records = [] } = options;
  if (game === undefined || namesRecords(game)) {
    const paths = [game, bot, ...records].filter((path) => typeof path === "string");
    if (paths.length === 0)
      throw new InputError("give a game and a bot, or some records: review scoundrel greedy.");
    return planRecordReview(paths, options);
  }
  if (isOwnGame(game) && (bot === undefined ? records.length > 0 : namesPlayed(bot)))
    return planRecordReview(typeof bot === "string" ? [bot, ...records] : records, options, game);
  if (namesPlayed(bot))
    throw new InputError(`records and logs name their own game, so leave it out: review ${bot}`);
  for (const key of ["effort", "levels"] as const)
    if (options[key] !== undefined) throw new InputError(`--${key} is for reviewing records and logs.`);
  if (bot === undefined) throw new InputError("name the bot to review, such as greedy or ./my-bot.ts.");
  if (records.length > 0)
    throw new InputError(
      "review takes one bot at a time. Give its opponent with --vs, and records without a game.",
    );
  return planBotReview(game, bot, options);
}
