import type { Strategy } from "cardlab/bot";
import greedy from "./greedy.js";

export const SCOUNDREL_STRATEGIES: readonly Strategy[] = [greedy];
