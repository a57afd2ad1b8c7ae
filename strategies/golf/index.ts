import type { Strategy } from "cardlab/bot";
import { greedyGolf4, greedyGolf6 } from "./greedy.js";

export const GOLF_STRATEGIES: readonly Strategy[] = [greedyGolf4, greedyGolf6];
