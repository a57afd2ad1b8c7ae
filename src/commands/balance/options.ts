import { type Checked, count, type Given, input, real } from "../../run/input/option.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { bot, GAME, RULES } from "../options.js";

/** `NAME:k=v,...`, or the same in two fields. */
export type VariantInput = string | { readonly name: string; readonly rules: SettingsInput };

/** The intervals need a deal in each of their groups of deals. */
const FEWEST_GAMES = 100;

export const OPTIONS = {
  game: GAME,
  variant: input<VariantInput>(
    "<name:k=v,...>",
    "house rules to set beside --rules alone; give one for each variant",
    ["string", "object"],
  )
    .list()
    .required(),
  games: count("games for each bot under each variant", undefined, FEWEST_GAMES).default(4000),
  ladder: bot("a rung of the ladder; give one for each, from weak to strong")
    .list()
    .usually("random to the expert"),
  adaptBudget: real(
    "<share>",
    "scales any training that the variants need; 0 is --skip-training",
    0,
    20,
  ).default(1),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type BalanceOptions = Given<typeof OPTIONS>;
export type BalanceRequest = Checked<typeof OPTIONS>;
