import { type Checked, count, type Given } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { GAME, RULES, VS } from "../options.js";

export const DEFAULT_BUDGET = 150_000;
const MOST_GAMES = 100_000_000;

export const OPTIONS = {
  game: GAME.with({ about: "scoundrel, golf4, golf6 or scat" }),
  vs: VS,
  budget: count(
    "about how many games to polish the numbers on; 0 only measures the shipped card",
    MOST_GAMES,
    0,
  ).usually("150,000, or 0 if the shipped card was made for these rules and opponents"),
  games: count(
    "fresh games for the card's win rate; each line's worth gets a fifth as many",
    MOST_GAMES,
  ).default(25_000),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type GuideOptions = Given<typeof OPTIONS>;
export type GuideRequest = Checked<typeof OPTIONS>;
