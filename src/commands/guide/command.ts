import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { GuideResult } from "./analysis.js";
export type { GuideOptions } from "./options.js";

/** Makes a strategy card for the rules in force, and measures it and each of its lines. */
export const guide = defineSimulation({
  name: "guide",
  about: "make a strategy short enough for a card, and measure how well it plays",
  options: OPTIONS,
  examples: ["guide scat", "guide scoundrel --rules wear=loose --out my-guide", "guide golf4 --vs memory"],
  plan: async (options) => (await import("./analysis.js")).planGuide(options),
  presenter: async () => (await import("./present.js")).presentGuide,
});
