// What a move of Scat does, in points that a player could count.
import { type Card, HIDDEN, suitOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { Random } from "../../../core/random.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { scat } from "../rules/game.js";
import { handValue, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatPosition } from "../rules/view.js";
import { unseenCards } from "./endings.js";

/** Enough for the opponent's mean hand to be within about half a point. */
const SAMPLES = 400;

export function scatDescriber(rules: ScatRules): (position: ScatPosition, move: Move) => string {
  const positions = scat.positions(rules);
  const state = scat.create(rules);

  function theirHand(position: ScatPosition): string {
    const random = new Random(0);
    let sum = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      positions.sampleLikely(position, random, state);
      sum += state.hands[1 - state.seat].value(rules);
    }
    return `against about ${Math.round(sum / SAMPLES)} for a hand that fits the opponent's play`;
  }

  return (position, move) => {
    const { hand, theirs, topDiscard, lastTurn } = position;
    const unseen = unseenCards(position);
    const improving = (cards: readonly Card[]): string =>
      `${unseen.filter((card) => handValue([...cards, card], rules) > handValue(cards, rules)).length} of the ${unseen.length} unseen cards`;
    if (move === KNOCK || move === STAND) return `stops at ${handValue(hand, rules)} ${theirHand(position)}`;
    if (move === TAKE)
      return `makes a hand of ${Math.max(...hand.map((_, place) => handValue(hand.with(place, topDiscard), rules)))}`;
    if (move === STOCK) {
      const mean = unseen.reduce((sum, card) => sum + handValue([...hand, card], rules), 0) / unseen.length;
      return `improves your ${handValue(hand, rules)} with ${improving(hand)}, for ${mean.toFixed(1)} on average`;
    }
    const kept = hand.filter((card) => card !== move);
    const value = handValue(kept, rules);
    if (value === THIRTY_ONE || lastTurn) return `ends the round with ${value}`;
    const feeds = theirs.some((card) => card !== HIDDEN && suitOf(card) === suitOf(move));
    return `leaves a hand of ${value} that ${improving(kept)} improve${feeds ? ", and offers a suit that the opponent holds" : ""}`;
  };
}
