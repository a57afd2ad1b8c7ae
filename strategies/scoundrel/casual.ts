// A model of an ordinary player. It judges a room at a glance, forgets what it fled, and slips.
import { defineStrategy, playerAtSkill, real, scoundrel, styleParam } from "cardlab/bot";
import expectimax from "./expectimax.js";

export default defineStrategy(scoundrel, {
  name: "casual",
  about: "An ordinary player: forgets the cards it fled, and sometimes takes a way that only looks as good.",
  version: 2,
  params: {
    skill: real({ min: 0, max: 1, default: 0.5, about: "0 slips in most rooms, and 1 only forgets" }),
    style: styleParam(),
    weights: expectimax.params.weights,
  },
  prepare: (params, setup) => playerAtSkill(setup, params),
  create: (_, { prepared: player, random }) => player(random),
});
