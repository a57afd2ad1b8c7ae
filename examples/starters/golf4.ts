// A four-card Golf strategy. docs/bots.md, in cardlab's package, says all that a bot is told.
import {
  DROP,
  defineStrategy,
  GolfScorer,
  golf4,
  integer,
  KNOCK,
  put,
  remember,
  STOCK,
  TAKE,
} from "cardlab/bot";

export default defineStrategy(golf4, {
  name: "starter",
  about: "Makes the swap that gains most now, and knocks on a low layout.",
  // Set one with FILE:knockAt=5, or try a range with `cardlab sweep`.
  params: {
    knockAt: integer({ min: -10, max: 40, default: 8, about: "highest expected score to knock on" }),
    takeAt: integer({ min: 0, max: 20, default: 3, about: "least gain for which it takes the discard" }),
  },

  // This runs once for many games. The scorer counts an unknown card as the deck's mean.
  prepare: (_params, { game, rules }) => new GolfScorer(game.slots, rules),

  // This runs once for each game: keep what the bot remembers in here.
  // For chance, use `context.random`, so that a seed repeats its games.
  create({ knockAt, takeAt }, context) {
    const scorer = context.prepared;
    // The view shows no face-down card. The memory holds those that this seat has seen.
    const memory = remember(context);
    return {
      memory,
      // Return a legal move. A second argument, `legal`, lists them.
      choose({ phase, mayKnock, topDiscard, drawn, took }) {
        const { mine } = memory;
        if (phase === "place") {
          return took || scorer.bestGain(mine, drawn) > 0 ? put(scorer.bestSlot(mine, drawn)) : DROP;
        }
        if (mayKnock && scorer.score(mine) <= knockAt) return KNOCK;
        return scorer.bestGain(mine, topDiscard) / scorer.scale >= takeAt ? TAKE : STOCK;
      },
    };
  },
});
