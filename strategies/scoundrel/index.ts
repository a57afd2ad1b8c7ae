import type { Strategy } from "cardlab/bot";
import casual from "./casual.js";
import expectimax from "./expectimax.js";
import greedy from "./greedy.js";
import guide from "./guide.js";
import seasoned from "./seasoned.js";

export const SCOUNDREL_STRATEGIES: readonly Strategy[] = [greedy, guide, casual, seasoned, expectimax];
