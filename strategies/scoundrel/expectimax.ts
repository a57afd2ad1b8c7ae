// The strongest honest player. It remembers every card, and sees none before its time.
import { defineStrategy, flag, integer, scoundrel, searchingPlayer, weightsFile } from "cardlab/bot";

export default defineStrategy(scoundrel, {
  name: "expectimax",
  about:
    "Weighs whole rooms against the unseen cards with a learned value, and plays exactly once the deck is known.",
  version: 2,
  params: {
    depth: integer({
      min: 0,
      max: 3,
      default: 1,
      about: "rooms that it looks ahead; 0 is the learned value alone, until the last few cards",
    }),
    samples: integer({
      min: 1,
      max: 10_000,
      default: 128,
      about: "the most draws of the next room tried for a choice",
    }),
    score: flag({
      default: true,
      about: "among moves of equal chance take the better score; depth=0 never does",
    }),
    weights: weightsFile({
      default: "scoundrel-expectimax-3",
      about: "shipped weights, or a file from `cardlab train`",
    }),
  },
  prepare: ({ depth, samples, score }, setup) =>
    searchingPlayer(setup, { depth, samples, forScore: score && depth > 0 }),
  create: (_, { prepared: player, random }) => player(random),
});
