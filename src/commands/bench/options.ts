import { type Checked, count, type Given, real, toggle } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { BOT_HELP, bot, DEAL_OPTIONS, GAME, RULES, VS } from "../options.js";

export const DEFAULT_GAMES = 10_000;
const FINEST_PRECISION = 0.00005;

export const OPTIONS = {
  game: GAME,
  bots: bot(`such as ${BOT_HELP}`).list().argument().usually("random greedy"),
  games: count("games for each bot, such as 50000, 250k or 1M").usually(DEFAULT_GAMES),
  vs: VS,
  precision: real(
    "<width>",
    "play until each win rate's interval is this narrow, end to end; --games is then a cap",
    FINEST_PRECISION,
    1,
  ),
  rows: toggle("write games.csv, with a row for each game"),
  record: toggle("write games.csv with each game's moves, and Scoundrel's deal"),
  ...DEAL_OPTIONS,
  rules: RULES,
  ...RUN_OPTIONS,
};

export type BenchOptions = Given<typeof OPTIONS>;
export type BenchRequest = Checked<typeof OPTIONS>;
