import type { Numeric } from "../../run/input/numbers.js";
import { type Checked, count, type Given, input, text } from "../../run/input/option.js";
import { OPTIONAL_SEED, RUN_OPTIONS } from "../../run/options.js";
import { SOLVABLE_GAME, toleranceOption } from "../deals/options.js";
import { bot, RULES } from "../options.js";

const MOST_DAYS = 3660;

export const OPTIONS = {
  game: SOLVABLE_GAME,
  from: text("<date>", "the first day, as YYYY-MM-DD").required(),
  days: count("how many days", MOST_DAYS).default(28),
  week: input<Numeric | readonly Numeric[]>(
    "<rate,...>",
    "seven win rates from Monday on, or one for every day",
    ["string", "number", "object"],
  ).default("0.75,0.7,0.6,0.5,0.4,0.3,0.25"),
  player: bot("whose win rate is aimed at").default("casual"),
  tolerance: toleranceOption("nine days in ten come", 0.01, 0.2).default(0.03),
  rules: RULES,
  ...RUN_OPTIONS,
  seed: OPTIONAL_SEED.with({ about: "keep it secret: the deals to come follow from it" }).usually(
    "a private one, which --resume finds again",
  ),
};

export type CalendarOptions = Given<typeof OPTIONS>;
export type CalendarRequest = Checked<typeof OPTIONS>;
