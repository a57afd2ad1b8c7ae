// The players between `casual` at its best and `expectimax`. Each room is played by the one or the other.
import { defineStrategy, playerAtSkill, real, scoundrel } from "cardlab/bot";
import expectimax from "./expectimax.js";

const { depth, samples, weights } = expectimax.params;

export default defineStrategy(scoundrel, {
  name: "seasoned",
  about: "Goes on from `casual` at skill 1: in ever more rooms it remembers what it fled, and searches.",
  version: 2,
  params: {
    skill: real({
      min: 1,
      max: 1.6,
      default: 1.25,
      about: "1 is `casual` at its best, and 1.6 is `expectimax`",
    }),
    weights,
  },
  prepare: (params, setup) =>
    playerAtSkill(setup, params, { depth: Number(depth.default), samples: Number(samples.default) }),
  create: (_, { prepared: player, random }) => player(random),
});
