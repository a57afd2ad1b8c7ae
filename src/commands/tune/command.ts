import type { Flat } from "../../stats/estimate.js";
import type { ResultOf } from "../simulation/analysis.js";
import { defineSimulation } from "../simulation/define.js";
import type { FoundLevel, TuneFindings } from "./levels.js";
import { OPTIONS } from "./options.js";

export type { TuneOptions } from "./options.js";
export type TunedLevel = Flat<FoundLevel>;
export type TuneResult = ResultOf<TuneFindings>;

/** Finds levels at which a player wins at the target rates, and confirms each on fresh games. */
export const tune = defineSimulation({
  name: "tune",
  about: "find levels at which a player wins at chosen rates, or a bot's strongest setting",
  options: OPTIONS,
  examples: [
    "tune golf4 --player memory --target easy=0.75,normal=0.5,hard=0.3 --out levels",
    "tune --check levels/presets.json",
    "tune scat --bot greedy --vary knockAt=10..28 --target even=50%",
    "tune scoundrel --player casual --vary deals --pack 50",
    "tune golf4 --maximize --bot greedy --vary knockAt,takeAt",
  ],
  plan: async (options) => (await import("./analysis.js")).planTune(options),
  presenter: async () => (await import("./present.js")).presentTune,
  failure({ levels, isCheck }) {
    const unreached = levels.filter(({ reached }) => !reached).map(({ name }) => name);
    if (unreached.length === 0) return false;
    if (isCheck) return `off their targets: ${unreached.join(", ")}. Tune them again.`;
    return `not reached: ${unreached.join(", ")}. presets.json holds every level, each at the nearest setting found.`;
  },
});
