// What Golf and Scat strategies are built from. All of this is public through `cardlab/bot`.

export { styleParam } from "../../../ai/dial.js";
export { HUMAN_LIMITS, type MemoryLimits, memoryParams } from "../../../ai/memory-limits.js";
export { golfDial } from "../../golf/ai/dial.js";
export { GolfOdds } from "../../golf/ai/odds.js";
export { golfJudges } from "../../golf/ai/q-function.js";
export { scatDial } from "../../scat/ai/dial.js";
export { ScatOdds } from "../../scat/ai/odds.js";
export { scatJudges } from "../../scat/ai/q-function.js";
export type { Belief } from "../rules/belief.js";
export { beliefOf, type Memory, remember } from "../rules/memory.js";
export { dialParams, playAtSkill } from "./dial.js";
export { expertParams, playBest } from "./expert.js";
