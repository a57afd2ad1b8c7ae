import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { BalanceResult, VariantResult } from "./analysis.js";
export type { BalanceOptions } from "./options.js";

/** Measures what each set of house rules does to a game, beside the base rules. */
export const balance = defineSimulation({
  name: "balance",
  about: "measure what house rules do to a game: its difficulty, skill, fairness and length",
  options: OPTIONS,
  examples: [
    "balance scoundrel --variant loose:wear=loose --variant brave:flee=never",
    "balance golf4 --variant risky:knockPenalty=10 --variant short:rounds=3",
  ],
  plan: async (options) => (await import("./analysis.js")).planBalance(options),
  presenter: async () => (await import("./present.js")).presentBalance,
});
