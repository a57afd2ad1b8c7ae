// Four-card Golf: how well a layout fits an opponent's turns, if they mostly make the swap that gains most.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import { filled } from "../../../core/fast/lists.js";
import { chanceOfChoice, chanceOfKnocking, type Likelihood } from "../../duel/rules/dealer.js";
import { lastPutBy } from "../../duel/rules/history.js";
import { KNOCK, STOCK } from "../../duel/rules/moves.js";
import { turnsSinceKnock } from "../../duel/rules/turn-notation.js";
import type { GolfScorer } from "./scorer.js";
import { FIRST_NEAR_SLOT } from "./switches.js";

/** In points: the gain on which a player takes the discard, and how blurred each such line is. */
const TAKE_AT = 3;
const WIDTH = 1.5;
/** The score on which a player knocks falls as the round goes on. */
const KNOCK_AT = { first: 7, perOwnTurn: 1, least: 1 };
/** A player gives up this much to fill a slot that they have never seen. */
const WORTH_OF_KNOWING = 2;

export function fourCardLikelihood(scorer: GolfScorer): Likelihood {
  /** The layout as its owner knew it, undone turn by turn. */
  const layout: Card[] = filled(scorer.slots, HIDDEN);
  const perWorth = 1 / scorer.scale;
  return (theirs, position, seat) => {
    const { turns, opponents } = position;
    const players = opponents.length + 1;
    for (let slot = 0; slot < layout.length; slot++)
      layout[slot] = slot >= FIRST_NEAR_SLOT || lastPutBy(turns, seat, slot) >= 0 ? theirs[slot] : HIDDEN;
    const knockAt = turns.length - turnsSinceKnock(position);
    let weight = 1;
    for (
      let index = turns.length - opponents.length + opponents.indexOf(seat);
      index >= 0;
      index -= players
    ) {
      const { move, top, slot, discarded } = turns[index];
      if (slot !== NO_SLOT) {
        const kept = layout[slot];
        const blind = slot < FIRST_NEAR_SLOT && lastPutBy(turns, seat, slot, index) < 0;
        layout[slot] = blind ? HIDDEN : discarded;
        const gain = scorer.gain(layout, slot, kept) * perWorth + (blind ? WORTH_OF_KNOWING : 0);
        const regret = scorer.bestGain(layout, kept) * perWorth - gain;
        weight *= chanceOfChoice(Math.min(gain, WIDTH - regret) / WIDTH);
      } else if (move === STOCK)
        weight *= chanceOfChoice(1 - (scorer.bestGain(layout, discarded) * perWorth) / WIDTH);
      if (move === STOCK)
        weight *= chanceOfChoice((TAKE_AT - scorer.bestGain(layout, top) * perWorth) / WIDTH);
      // After another player's knock there is no choice of knocking.
      if (index > knockAt) continue;
      const bar = Math.max(KNOCK_AT.least, KNOCK_AT.first - (KNOCK_AT.perOwnTurn * index) / players);
      weight *= chanceOfKnocking(move === KNOCK, (bar - scorer.worth(layout) * perWorth) / WIDTH);
    }
    return weight;
  };
}
