import { type Checked, count, type Given, input } from "../../run/input/option.js";
import { type Numeric, RUN_OPTIONS } from "../../run/options.js";
import { SOLVABLE_GAME } from "../deals/options.js";
import { bot, DEAL, DEALS, RULES, SHORT } from "../options.js";
import type { TierBounds, WinnableTier } from "./tiers.js";

/** `easy=50,hard=50`, or an object. */
export type PickInput = string | Readonly<Partial<Record<WinnableTier, Numeric>>>;

export const DEFAULT_BOUNDS: TierBounds = [0.7, 0.45, 0.2];
export const DEFAULT_DEALS = 1000;
const MOST_TRIES = 100_000;

export const OPTIONS = {
  game: SOLVABLE_GAME,
  games: count("seeded deals, the same that bench plays").usually(DEFAULT_DEALS),
  deal: DEAL,
  deals: DEALS,
  short: SHORT,
  player: bot("who plays them, such as casual:skill=0.8 or ./my-bot.ts").default("casual"),
  tries: count("how many times each deal is played", MOST_TRIES).default(100),
  tiers: input<string | readonly number[]>("<rates>", "the lowest win rates of easy, medium and hard", [
    "string",
    "object",
  ]).usually(DEFAULT_BOUNDS),
  pick: input<PickInput>(
    "<tier=n,...>",
    "write packs of winnable deals; exit status 1 if a tier has too few",
    ["string", "object"],
  ).with({ repeats: "joined" }),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type GradeOptions = Given<typeof OPTIONS>;
export type GradeRequest = Checked<typeof OPTIONS>;
