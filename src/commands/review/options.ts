import { type Checked, count, type Given, input, oneOf, text } from "../../run/input/option.js";
import type { BotInput } from "../../run/load/resolve-bot.js";
import type { GameInput } from "../../run/load/resolve-game.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { GAME_HELP, RULES, VS } from "../options.js";

export const DEFAULT_GAMES = 1000;
const MOST_REVIEWED_IN_FULL = 1000;
const MOST_GAMES = 10_000_000;

export function effortFor(games: number): "full" | "quick" {
  return games > MOST_REVIEWED_IN_FULL ? "quick" : "full";
}

export const OPTIONS = {
  game: input<GameInput>("<game>", `${GAME_HELP}; or the first of the records`, [
    "string",
    "object",
  ]).argument(),
  bot: input<BotInput>("<bot>", "the bot to review", ["string", "object"]).argument(),
  records: text("<file>", "playtest records, an app's logs, or folders of them").list().argument(),
  games: count("games for the bot to play", MOST_GAMES).usually(DEFAULT_GAMES),
  vs: VS,
  prove: count(
    "give the gain of only this many of the bot's costliest leaks; 0 is quicker",
    undefined,
    0,
  ).usually("all"),
  levels: text(
    "<presets>",
    "for logs: the presets.json whose levels they name, to check against its targets",
  ),
  weights: text("<file>", "weights from `cardlab train` for the chances").usually("the shipped ones"),
  effort: oneOf("<effort>", "for records and logs: full, or quick, which hardly searches", [
    "full",
    "quick",
  ]).usually(`full up to ${MOST_REVIEWED_IN_FULL} games`),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type ReviewOptions = Given<typeof OPTIONS>;
export type ReviewRequest = Checked<typeof OPTIONS>;
