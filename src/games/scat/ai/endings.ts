// The exact chance of a move that ends a match of Scat. An opponent chose their hidden cards, so these are not equally
// likely, and a showdown is exact only if every hand that they could hold gives the same result.
import { type Card, HIDDEN, standardDeck } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { bestExact, UNKNOWN } from "../../duel/ai/evaluator.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { FAILED_KNOCK_LOSSES, handValue, THIRTY_ONE, valueOfThree } from "../rules/scoring.js";
import { showdownLosses, thirtyOneLosses } from "../rules/showdown.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatPosition } from "../rules/view.js";

export function unseenCards({ hand, others, discards }: ScatPosition): Card[] {
  const seen = new Set([...hand, ...others.flat(), ...discards]);
  return standardDeck().filter((card) => !seen.has(card));
}

/** The least and the most that `known` can be worth, short of 31, with its hidden cards from `unseen`. */
function possibleWorths(known: readonly Card[], unseen: readonly Card[], rules: ScatRules): number[] {
  const hand = [...known];
  let [least, most] = [THIRTY_ONE, 0];
  const fill = (from: number): void => {
    const place = hand.indexOf(HIDDEN);
    const worth = place < 0 ? valueOfThree(hand[0], hand[1], hand[2], rules) : THIRTY_ONE;
    if (worth < THIRTY_ONE) [least, most] = [Math.min(least, worth), Math.max(most, worth)];
    for (let next = from; place >= 0 && next < unseen.length; next++) {
      hand[place] = unseen[next];
      fill(next + 1);
      hand[place] = HIDDEN;
    }
  };
  fill(0);
  return [least, most];
}

/** `UNKNOWN` for a move that need not end the match. */
export function exactChances(position: ScatPosition, legal: readonly Move[], rules: ScatRules): number[] {
  const { hand, theirs, topDiscard, lastTurn, seat, opponents, totals } = position;
  // Players are listed from this seat on.
  const lives = [seat, ...opponents].map((player) => rules.lives - totals[player]);
  if (Math.min(...lives) > FAILED_KNOCK_LOSSES) return legal.map(() => UNKNOWN);
  // With none of their cards known, an opponent may hold anything.
  const showsDown = lastTurn && opponents.length === 1 && theirs.some((card) => card !== HIDDEN);
  const unseen = showsDown ? unseenCards(position) : [];
  const theirWorths = showsDown ? possibleWorths(theirs, unseen, rules) : [];
  const losses: number[] = [];

  const afterLosses = (): number => {
    if (losses[0] >= lives[0]) return 0;
    return lives.every((left, player) => player === 0 || losses[player] >= left) ? 1 : UNKNOWN;
  };
  const withHand = (cards: readonly Card[]): number => {
    const worth = handValue(cards, rules);
    if (worth === THIRTY_ONE) {
      thirtyOneLosses([worth, ...opponents.map(() => 0)], losses);
      return afterLosses();
    }
    const [atLeast, atMost] = theirWorths.map((theirWorth) => {
      showdownLosses([worth, theirWorth], 1, rules, losses);
      return afterLosses();
    });
    return showsDown && atLeast === atMost ? atLeast : UNKNOWN;
  };
  const swapping = (card: Card): number[] => hand.map((_, place) => withHand(hand.with(place, card)));
  const drawing = (): number => {
    const chances = unseen.map((card) => bestExact([withHand(hand), ...swapping(card)]));
    const mean = chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
    return mean === 0 || mean === 1 || !theirs.includes(HIDDEN) ? mean : UNKNOWN;
  };

  return legal.map((move) => {
    if (move === KNOCK) return UNKNOWN;
    if (move === STOCK) return showsDown ? drawing() : UNKNOWN;
    if (move === TAKE) return bestExact(swapping(topDiscard));
    return withHand(move === STAND ? hand : hand.filter((card) => card !== move));
  });
}
