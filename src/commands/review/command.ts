import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { Leak, LevelReview, PlayerReview, ReviewResult } from "./analysis.js";
export type { ReviewOptions } from "./options.js";

/** Finds where a bot, or each person in some records, loses: the kinds of mistake, by what mending each is worth. */
export const review = defineSimulation({
  name: "review",
  about: "find where a bot or a person loses, and their win rate with the luck taken out",
  options: OPTIONS,
  examples: ["review scoundrel greedy", "review golf4 ./my-bot.ts --vs expert", "review reports/playtests"],
  plan: async (options) => (await import("./analysis.js")).planReview(options),
  presenter: async () => (await import("./present.js")).presentReview,
});
