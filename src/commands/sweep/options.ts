import { type Checked, count, type Given, input } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { BOT_HELP, bot, DEAL_OPTIONS, GAME, RULES, VS } from "../options.js";
import type { SweepInput } from "./axes.js";

export const DEFAULT_GAMES = 10_000;

export const OPTIONS = {
  game: GAME,
  bot: bot(`such as ${BOT_HELP}`).argument().required(),
  over: input<SweepInput>(
    "<key=values>",
    "a list (2,4,8), a range (0..12) or a range with a step (0..1:0.25); two make a grid",
    ["string", "object"],
  ).with({ repeats: "list" }),
  games: count("games at each point").usually(DEFAULT_GAMES),
  vs: VS,
  ...DEAL_OPTIONS,
  rules: RULES,
  ...RUN_OPTIONS,
};

export type SweepOptions = Given<typeof OPTIONS>;
export type SweepRequest = Checked<typeof OPTIONS>;
