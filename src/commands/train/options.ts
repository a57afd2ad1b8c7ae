import { type Checked, count, type Given, text, toggle } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { bot, GAME, RULES } from "../options.js";

export const DEFAULT_LESSONS = 4;
const MOST_LESSONS = 256;

const MOST_POSITIONS = 10_000_000;
export const DEFAULT_POSITIONS = 10_000;

const { onFault: _, adapt: __, ...RUNNING } = RUN_OPTIONS;

export const OPTIONS = {
  game: GAME,
  games: count(
    "training games, such as 250k or 5M; 0 only calibrates the weights of --from",
    undefined,
    0,
  ).usually("a few minutes' worth"),
  bot: text("<name>", "whose network to learn").usually("the expert's"),
  network: text("<name>", "the network to learn, as a weights file names it").usually("the bot's newest"),
  from: text("<weights>", "go on from these weights: a shipped name, or a file"),
  mixes: toggle("learn random mixes of house rules, so that the weights cover them all"),
  vs: bot("learn a best reply to this bot, and measure it on fresh games"),
  lessons: count("lessons taught side by side: the most workers that can help", MOST_LESSONS).usually(
    DEFAULT_LESSONS,
  ),
  positions: count(
    "positions that the chances are calibrated on, and as many again that check them; 0 for neither",
    MOST_POSITIONS,
    0,
  ).usually(`${DEFAULT_POSITIONS}, and fewer in a short run`),
  rules: RULES,
  ...RUNNING,
};

export type TrainOptions = Given<typeof OPTIONS>;
export type TrainRequest = Checked<typeof OPTIONS>;
