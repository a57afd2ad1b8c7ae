import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { TournamentResult } from "./analysis.js";
export type { TournamentOptions } from "./options.js";

/** Plays all against all on the same deals, and rates each bot on the Elo scale. */
export const tournament = defineSimulation({
  name: "tournament",
  about: "play all against all, and rate each bot on the Elo scale",
  options: OPTIONS,
  examples: [
    "tournament golf4 random greedy memory expert",
    "tournament scat greedy greedy:knockAt=22 greedy:knockAt=29 --games 20k",
  ],
  plan: async (options) => (await import("./analysis.js")).planTournament(options),
  presenter: async () => (await import("./present.js")).presentTournament,
});
