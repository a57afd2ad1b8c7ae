import type { Strategy } from "cardlab/bot";
import dial from "./dial.js";
import expert from "./expert.js";
import greedy from "./greedy.js";
import guide from "./guide.js";
import memory from "./memory.js";

export const SCAT_STRATEGIES: readonly Strategy[] = [greedy, memory, guide, dial, expert];
