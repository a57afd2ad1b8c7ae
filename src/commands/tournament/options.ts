import { type Checked, count, type Given } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { BOT_HELP, bot, DEAL_OPTIONS, GAME, RULES } from "../options.js";

export const DEFAULT_GAMES = 2000;

export const OPTIONS = {
  game: GAME,
  bots: bot(`two or more, such as ${BOT_HELP}`).list().argument().required(),
  games: count("games for each matchup, or for each table of more than two").usually(DEFAULT_GAMES),
  ...DEAL_OPTIONS,
  rules: RULES,
  ...RUN_OPTIONS,
};

export type TournamentOptions = Given<typeof OPTIONS>;
export type TournamentRequest = Checked<typeof OPTIONS>;
