// The strength dial of a user's own game. The bundled games have dials of their own.
import { defineStrategy, ForwardModel, integer, real } from "cardlab/bot";
import { bestMove, policy } from "./rollout.js";

export default defineStrategy([], {
  name: "dial",
  about: "Plays as `rollout` does, but at lower skill makes more of its moves at random.",
  params: {
    skill: real({ min: 0, max: 1, default: 0.5, about: "0 plays at random, and 1 thinks about every move" }),
    policy,
    samples: integer({
      min: 1,
      max: 100_000,
      default: 48,
      about: "most deals of the hidden cards for a move",
    }),
  },
  prepare: (_, setup) => new ForwardModel(setup),
  create: ({ skill, samples }, { prepared: model, random }) => ({
    memory: model.follow(),
    choose: (view, legal) =>
      random.chance(skill) ? bestMove(model, view, legal, samples, random.nextSeed()) : random.pick(legal),
  }),
});
