import type { Strategy } from "cardlab/bot";
import { dialGolf4, dialGolf6 } from "./dial.js";
import { expertGolf4, expertGolf6 } from "./expert.js";
import { greedyGolf4, greedyGolf6 } from "./greedy.js";
import { guideGolf4, guideGolf6 } from "./guide.js";
import memory from "./memory.js";

export const GOLF_STRATEGIES: readonly Strategy[] = [
  greedyGolf4,
  greedyGolf6,
  memory,
  guideGolf4,
  guideGolf6,
  dialGolf4,
  dialGolf6,
  expertGolf4,
  expertGolf6,
];
