// What Golf and Scat strategies are built from. All of this is public through `cardlab/bot`.
export type { Belief } from "./belief.js";
export { dialParams, playAtSkill } from "./dial.js";
export { expertParams, playBest } from "./expert.js";
export { HUMAN_LIMITS, type MemoryLimits, memoryParams } from "./forgetting.js";
export { golfJudges } from "./golf/judge.js";
export { GolfOdds } from "./golf/odds.js";
export { beliefOf, type Memory, remember } from "./memory.js";
export { scatJudges } from "./scat/judge.js";
export { ScatOdds } from "./scat/odds.js";
