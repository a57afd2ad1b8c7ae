import type { Strategy } from "cardlab/bot";
import greedy from "./greedy.js";

export const SCAT_STRATEGIES: readonly Strategy[] = [greedy];
