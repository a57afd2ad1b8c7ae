import { type Checked, count, type Given, oneOf, real } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { BOT_HELP, bot, DEAL_OPTIONS, GAME, RULES } from "../options.js";

export const DEFAULT_CAP = 1_000_000;
const FINEST_MARGIN = 0.0001;
const WIDEST_MARGIN = 0.5;
const REQUIREMENTS = ["stronger", "not-weaker"] as const;

export type Requirement = (typeof REQUIREMENTS)[number];

export const OPTIONS = {
  game: GAME,
  a: bot(`the bot in question, such as ${BOT_HELP}`).argument().required(),
  b: bot("the bot to measure it against").argument().required(),
  margin: real(
    "<fraction>",
    "the smallest difference in win rate that matters",
    FINEST_MARGIN,
    WIDEST_MARGIN,
  ).default(0.02),
  maxGames: count("give up as undecided after this many games").usually(DEFAULT_CAP),
  games: count("play exactly this many games, and do not stop early"),
  require: oneOf(
    "<claim>",
    "stronger or not-weaker: exit with status 1 unless A is shown to be so",
    REQUIREMENTS,
  ),
  ...DEAL_OPTIONS,
  rules: RULES,
  ...RUN_OPTIONS,
};

export type CompareOptions = Given<typeof OPTIONS>;
export type CompareRequest = Checked<typeof OPTIONS>;
