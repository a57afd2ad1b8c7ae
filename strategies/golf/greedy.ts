// A fixed yardstick: published figures depend on its moves, so its defaults never change.
import {
  type Card,
  DROP,
  defineStrategy,
  GolfScorer,
  type GolfView,
  golf4,
  golf6,
  HIDDEN,
  integer,
  KNOCK,
  type Move,
  NO_SLOT,
  put,
  STOCK,
  TAKE,
} from "cardlab/bot";

const about = "Remembers its own cards, and makes the swap that gains most now.";
const takeAt = integer({ min: 0, max: 100, default: 3, about: "least gain for which it takes the discard" });
const knockAt = integer({ min: -200, max: 200, default: 4, about: "highest expected score to knock on" });

const FIRST_NEAR_SLOT = 2;
const OWN_CARDS = ["peek", "put"];

function takeTurn(view: GolfView, hand: readonly Card[], scorer: GolfScorer, leastGain: number): Move {
  if (view.phase === "draw")
    return scorer.bestGain(hand, view.topDiscard) >= leastGain * scorer.scale ? TAKE : STOCK;
  const slot = view.took ? scorer.bestSlot(hand, view.drawn) : scorer.gainingSlot(hand, view.drawn);
  return slot === NO_SLOT ? DROP : put(slot);
}

export const greedyGolf4 = defineStrategy(golf4, {
  name: "greedy",
  about,
  params: { knockAt, takeAt },
  prepare: (_, { game, rules }) => new GolfScorer(game.slots, rules),
  create(params, { prepared: scorer }) {
    const hand = [HIDDEN, HIDDEN, HIDDEN, HIDDEN];
    return {
      heeds: OWN_CARDS,
      heedsOnlyMine: true,
      observe({ kind, mine, slot, card }) {
        if (!mine) return;
        // The first peek opens a round, in which the far row is unknown again.
        if (kind === "peek" && slot === FIRST_NEAR_SLOT) hand[0] = hand[1] = HIDDEN;
        if (kind === "peek" || kind === "put") hand[slot] = card;
      },
      choose(view) {
        if (view.mayKnock && scorer.worth(hand) <= params.knockAt * scorer.scale) return KNOCK;
        return takeTurn(view, hand, scorer, params.takeAt);
      },
    };
  },
});

export const greedyGolf6 = defineStrategy(golf6, {
  name: "greedy",
  about,
  params: { takeAt },
  prepare: (_, { game, rules }) => new GolfScorer(game.slots, rules),
  create: (params, { prepared: scorer }) => ({
    choose(view, legal) {
      if (view.phase === "flip") return legal[0];
      return takeTurn(view, view.mine, scorer, params.takeAt);
    },
  }),
});
