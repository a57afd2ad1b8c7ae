// A Scat strategy. docs/bots.md, in cardlab's package, says all that a bot is told.
import {
  defineStrategy,
  discard,
  handValue,
  integer,
  KNOCK,
  leastUseful,
  NO_CARD,
  STOCK,
  scat,
  TAKE,
} from "cardlab/bot";

export default defineStrategy(scat, {
  name: "starter",
  about: "Takes a discard that helps, and knocks on a good hand.",
  // Set one with FILE:knockAt=27, or try a range with `cardlab sweep`.
  params: {
    knockAt: integer({ min: 2, max: 31, default: 24, about: "lowest hand to knock on" }),
    takeAt: integer({ min: 1, max: 31, default: 4, about: "least gain for which it takes the discard" }),
  },

  // This runs once for each game: keep what the bot remembers in here.
  // For chance, take `random` from the second argument, so that a seed repeats its games.
  create: ({ knockAt, takeAt }, { rules }) => ({
    // Return a legal move. A second argument, `legal`, lists them.
    choose({ hand, mustDiscard, mayKnock, topDiscard, drawn, took }) {
      // A card that was just taken may not be discarded.
      if (mustDiscard) return discard(leastUseful(hand, rules, took ? drawn : NO_CARD));
      const worth = handValue(hand, rules);
      if (mayKnock && worth >= knockAt) return KNOCK;
      return handValue([...hand, topDiscard], rules) >= worth + takeAt ? TAKE : STOCK;
    },
  }),
});
