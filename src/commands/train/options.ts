import { count, type Given, text } from "../../run/input/option.js";
import { HOOKS, OUTPUT_OPTIONS, SEED, WORKERS } from "../../run/options.js";
import { GAME, RULES } from "../shared/options.js";

export const OPTIONS = {
  game: GAME,
  games: count("training games, such as 250k or 5M").usually("a few minutes' worth"),
  bot: text("<name>", "in Scoundrel, whose network to learn: expectimax or casual").usually("expectimax"),
  rules: RULES,
  seed: SEED,
  workers: WORKERS.with({ about: "threads; only 1 repeats exactly" }),
  ...OUTPUT_OPTIONS,
  ...HOOKS,
};

export type TrainOptions = Given<typeof OPTIONS>;
