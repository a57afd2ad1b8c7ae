import { type Checked, count, type Given, toggle } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { SOLVABLE_GAME } from "../deals/options.js";
import { DEAL, DEALS, RULES, SHORT } from "../options.js";

export const DEFAULT_DEALS = 10_000;

const { adapt: _, ...RUNNING } = RUN_OPTIONS;

export const OPTIONS = {
  game: SOLVABLE_GAME,
  games: count("seeded deals, the same that bench plays").usually(DEFAULT_DEALS),
  deal: DEAL,
  deals: DEALS,
  short: SHORT,
  best: toggle("find the highest finishing health too (much slower)"),
  budget: count("rooms to search in a deal before calling it undecided").usually("no limit"),
  rows: toggle("write deals.csv for seeded deals too, with a winning line for each"),
  rules: RULES,
  ...RUNNING,
};

export type SolveOptions = Given<typeof OPTIONS>;
export type SolveRequest = Checked<typeof OPTIONS>;
