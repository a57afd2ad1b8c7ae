// A six-card Golf strategy. docs/bots.md, in cardlab's package, says all that a bot is told.
import { DROP, defineStrategy, GolfScorer, golf6, integer, put, STOCK, TAKE } from "cardlab/bot";

export default defineStrategy(golf6, {
  name: "starter",
  about: "Makes the swap that gains most now.",
  // Set one with FILE:takeAt=5, or try a range with `cardlab sweep`.
  params: {
    takeAt: integer({ min: 0, max: 40, default: 4, about: "least gain for which it takes the discard" }),
  },

  // This runs once for many games. The scorer counts a face-down card as the deck's mean.
  prepare: (_params, { game, rules }) => new GolfScorer(game.slots, rules),

  // This runs once for each game: keep what the bot remembers in here.
  // `random` is its source of chance, so that a seed repeats its games.
  create: ({ takeAt }, { prepared: scorer, random }) => ({
    // Return one of `legal`.
    choose({ phase, mine, topDiscard, drawn, took }, legal) {
      if (phase === "flip") return random.pick(legal);
      if (phase === "draw") return scorer.bestGain(mine, topDiscard) / scorer.scale >= takeAt ? TAKE : STOCK;
      return took || scorer.bestGain(mine, drawn) > 0 ? put(scorer.bestSlot(mine, drawn)) : DROP;
    },
  }),
});
