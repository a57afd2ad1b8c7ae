// What Golf and Scat strategies are built from. All of this is public through `cardlab/bot`.
export type { Belief } from "./belief.js";
export { HUMAN_LIMITS, type MemoryLimits, memoryParams } from "./forgetting.js";
export { beliefOf, type Memory, remember } from "./memory.js";
