// The exact chance of a move that ends a match of Scat. The opponent chose their hidden cards, so these are not
// equally likely, and a showdown is exact only if every hand that they could hold gives the same result.
import { type Card, HIDDEN, standardDeck } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { bestExact } from "../../duel/ai/evaluator.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { FAILED_KNOCK_LOSSES, handValue, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatPosition } from "../rules/view.js";

const UNKNOWN = Number.NaN;

export function unseenCards({ hand, theirs, discards }: ScatPosition): Card[] {
  return standardDeck().filter(
    (card) => !hand.includes(card) && !theirs.includes(card) && !discards.includes(card),
  );
}

/** Every worth below 31 that `known` can have, with its hidden cards from `unseen`. */
function possibleValues(known: readonly Card[], unseen: readonly Card[], rules: ScatRules): number[] {
  const values = new Set<number>();
  const hand = [...known];
  const fill = (from: number): void => {
    const place = hand.indexOf(HIDDEN);
    if (place < 0) values.add(handValue(hand, rules));
    for (let next = from; place >= 0 && next < unseen.length; next++) {
      hand[place] = unseen[next];
      fill(next + 1);
      hand[place] = HIDDEN;
    }
  };
  fill(0);
  return [...values].filter((value) => value < THIRTY_ONE);
}

/** NaN for a move that need not end the match. */
export function exactChances(position: ScatPosition, legal: readonly Move[], rules: ScatRules): number[] {
  const { hand, theirs, topDiscard, lastTurn } = position;
  const myLives = rules.lives - position.myTotal;
  const theirLives = rules.lives - position.theirTotal;
  const unseen = unseenCards(position);
  const theirValues = lastTurn ? possibleValues(theirs, unseen, rules) : [];

  const withHand = (cards: readonly Card[]): number => {
    const value = handValue(cards, rules);
    if (value === THIRTY_ONE) return theirLives === 1 ? 1 : UNKNOWN;
    if (theirValues.length === 0) return UNKNOWN;
    if (theirValues.every((theirValue) => value > theirValue))
      return theirLives <= FAILED_KNOCK_LOSSES ? 1 : UNKNOWN;
    const loses = (theirValue: number): boolean =>
      value < theirValue || (value === theirValue && rules.knockTie === "knocker");
    return myLives === 1 && theirValues.every(loses) ? 0 : UNKNOWN;
  };
  const swapping = (card: Card): number[] => hand.map((_, place) => withHand(hand.with(place, card)));
  const drawing = (): number => {
    const chances = unseen.map((card) => bestExact([withHand(hand), ...swapping(card)]));
    const mean = chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
    return mean === 0 || mean === 1 || !theirs.includes(HIDDEN) ? mean : UNKNOWN;
  };

  return legal.map((move) => {
    if (move === KNOCK) return UNKNOWN;
    if (move === STOCK) return lastTurn ? drawing() : UNKNOWN;
    if (move === TAKE) return bestExact(swapping(topDiscard));
    return withHand(move === STAND ? hand : hand.filter((card) => card !== move));
  });
}
