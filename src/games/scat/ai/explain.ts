// What a move of Scat does, in points that a player could count.
import { type Card, HIDDEN, standardDeck, suitOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { Random } from "../../../core/random.js";
import type { Description } from "../../duel/ai/evaluator.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { scat } from "../rules/game.js";
import { handValue, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatPosition } from "../rules/view.js";

/** The most give the opponent's mean hand within about half a point, and the fewest within about one. */
const SAMPLES = { fewest: 80, most: 400 };

export function scatDescriber(
  rules: ScatRules,
  effort = 1,
): (position: ScatPosition, move: Move) => Description {
  const positions = scat.positions(rules);
  const state = scat.create(rules);
  const samples = Math.max(SAMPLES.fewest, Math.round(effort * SAMPLES.most));

  function theirHand(position: ScatPosition): string {
    const random = new Random(0);
    let sum = 0;
    for (let sample = 0; sample < samples; sample++) {
      positions.sampleLikely(position, random, state);
      sum += Math.min(...position.opponents.map((seat) => state.hands[seat].value(rules)));
    }
    const whom =
      position.opponents.length > 1 ? "the lowest of the others" : "a hand that fits the opponent's play";
    return `against about ${Math.round(sum / samples)} for ${whom}`;
  }

  return (position, move) => {
    const { hand, theirs, topDiscard, lastTurn } = position;
    const seen = new Set([...hand, ...position.others.flat(), ...position.discards]);
    const unseen = standardDeck().filter((card) => !seen.has(card));
    const improving = (cards: readonly Card[]): string =>
      `${unseen.filter((card) => handValue([...cards, card], rules) > handValue(cards, rules)).length} of the ${unseen.length} unseen cards`;
    if (move === KNOCK || move === STAND)
      return { text: `stops at ${handValue(hand, rules)} ${theirHand(position)}` };
    if (move === TAKE) {
      const count = Math.max(...hand.map((_, place) => handValue(hand.with(place, topDiscard), rules)));
      return { text: `makes a hand of ${count}`, count };
    }
    if (move === STOCK) {
      const count = unseen.reduce((sum, card) => sum + handValue([...hand, card], rules), 0) / unseen.length;
      const text = `improves your ${handValue(hand, rules)} with ${improving(hand)}, for ${count.toFixed(1)} on average`;
      return { text, count };
    }
    const kept = hand.filter((card) => card !== move);
    const count = handValue(kept, rules);
    if (count === THIRTY_ONE || (lastTurn && position.opponents.length === 1))
      return { text: `ends the round with ${count}` };
    if (lastTurn) return { text: `ends on ${count}, with ${formatCard(move)} on the discards` };
    const feeds = theirs.some((card) => card !== HIDDEN && suitOf(card) === suitOf(move));
    const offer = feeds ? ", and offers a suit that the next player holds" : "";
    return { text: `leaves a hand of ${count} that ${improving(kept)} improve${offer}`, count };
  };
}
