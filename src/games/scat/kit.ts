import { defineKit } from "../../core/kit/kit.js";
import { scat } from "./rules/game.js";

export const scatKit = defineKit({
  game: scat,
  learner: async () => (await import("./ai/learners.js")).SCAT_LEARNERS,
});
