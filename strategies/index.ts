import type { Strategy } from "cardlab/bot";
import { GOLF_STRATEGIES } from "./golf/index.js";
import random from "./random.js";
import rollout from "./rollout.js";
import { SCAT_STRATEGIES } from "./scat/index.js";
import { SCOUNDREL_STRATEGIES } from "./scoundrel/index.js";

/** The bundled bots. Within a game they go from weak to strong, and then comes `rollout`, which improves any of them. */
export const STRATEGIES: readonly Strategy[] = [
  random,
  ...SCOUNDREL_STRATEGIES,
  ...GOLF_STRATEGIES,
  ...SCAT_STRATEGIES,
  rollout,
];
