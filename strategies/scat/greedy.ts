// A fixed yardstick: published figures depend on its moves, so its defaults never change.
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
  valueAfterSwap,
} from "cardlab/bot";

export default defineStrategy(scat, {
  name: "greedy",
  about: "Makes the swap that gains most now, and knocks on a good hand.",
  params: {
    knockAt: integer({ min: 2, max: 31, default: 26, about: "lowest hand to knock on" }),
    takeAt: integer({ min: 0, max: 31, default: 4, about: "least gain for which it takes the discard" }),
  },
  create: ({ knockAt, takeAt }, { rules }) => ({
    choose({ hand, mustDiscard, mayKnock, took, drawn, topDiscard }) {
      if (mustDiscard) return discard(leastUseful(hand, rules, took ? drawn : NO_CARD));
      const worth = handValue(hand, rules);
      if (mayKnock && worth >= knockAt) return KNOCK;
      return valueAfterSwap(hand, topDiscard, rules) >= worth + takeAt ? TAKE : STOCK;
    },
  }),
});
