import type { Numeric } from "../../run/input/numbers.js";
import { type Checked, count, type Given, grouped, input, text, toggle } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { toleranceOption } from "../deals/options.js";
import { bot, DEALS, GAME, RULES } from "../options.js";

/** Each form of tuning refuses the options of the others, so it applies its own defaults. */
export const DEFAULTS = {
  target: "easy=0.75,normal=0.5,hard=0.3",
  bot: "dial",
  tolerance: 0.02,
  pack: 100,
  games: 50_000,
};

const LARGEST_PACK = 2000;

export const OPTIONS = {
  game: text("<game>", GAME.traits.about).argument(),
  player: bot("whose win rate is aimed at").usually("memory in golf4, casual in scoundrel, else greedy"),
  target: input<string | Readonly<Record<string, Numeric>>>("<name=rate,...>", "the levels", [
    "string",
    "object",
  ])
    .with({ repeats: "joined" })
    .usually("easy, normal and hard at 1.5, 1 and 0.6 times the fair share"),
  bot: bot("the bot whose parameter is turned").usually(DEFAULTS.bot),
  vary: text("<key>", "a parameter, as KEY or KEY=FROM..TO; in Scoundrel also a switch, or deals")
    .with({ repeats: "joined" })
    .usually("skill; in Scoundrel, health"),
  tolerance: toleranceOption("a level must come", 0.001, 0.1).usually(DEFAULTS.tolerance),
  also: bot("another player to try the levels against").list().usually("a weaker and a stronger one"),
  ...grouped("With --vary deals", {
    pack: count("deals in each pack", LARGEST_PACK).usually(DEFAULTS.pack),
    deals: DEALS.with({ about: "the deals to pick from" }).usually("seeded ones"),
  }),
  ...grouped("A bot's strongest setting", {
    maximize: toggle("search the parameters of --bot that --vary lists, or all of them"),
    vs: bot("whom the bot faces, in every other seat").usually("greedy"),
    games: count("games for the search and its confirmation").usually(DEFAULTS.games),
  }),
  check: text("<presets>", "measure these levels again, and fail if one has moved"),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type TuneOptions = Given<typeof OPTIONS>;
export type TuneRequest = Checked<typeof OPTIONS>;
