// reports/guides/scat/guide.md, as read. The numbers in comments are its lines.
import {
  type Card,
  defineStrategy,
  discard,
  handValue,
  KNOCK,
  NO_CARD,
  rankOf,
  STOCK,
  scat,
  scatPoints,
  suitOf,
  TAKE,
} from "cardlab/bot";
import { type Bands, figureFor, firstBest, OR_MORE, sum } from "./reading.js";

const OFF_SUIT: Bands = [
  [6, 4],
  [11, 5],
];
const FEEDING: Bands = [
  [6, 0],
  [9, 1],
  [11, 2],
];
const BARS: Bands = [
  [0, 18],
  [2, 19],
  [4, 22],
  [7, 25],
  [OR_MORE, 33],
];
const GAINS: Bands = [
  [11, 4],
  [17, 3],
  [OR_MORE, 1],
];

const without = (cards: readonly Card[], card: Card): Card[] => cards.filter((other) => other !== card);
const kinds = (cards: readonly Card[], kind: (card: Card) => number): number => new Set(cards.map(kind)).size;

export default defineStrategy(scat, {
  name: "from-words",
  create(_, { rules }) {
    let theirSuit: number | undefined;
    let clock = 0;

    const worth = (cards: readonly Card[]): number => handValue(cards, rules);

    // 1 and 2
    function count(cards: readonly Card[]): number {
      const inSuit = (suit: number): number =>
        sum(
          cards.map((card) =>
            suitOf(card) === suit ? scatPoints(card) : figureFor(scatPoints(card), OFF_SUIT),
          ),
        );
      return Math.max(worth(cards), ...cards.map(suitOf).map(inSuit)) + (kinds(cards, rankOf) === 2 ? 1 : 0);
    }

    // 3 and 4
    function total(kept: readonly Card[], thrown: Card): number {
      if (worth(kept) === 31) return Number.POSITIVE_INFINITY;
      return count(kept) - (suitOf(thrown) === theirSuit ? figureFor(scatPoints(thrown), FEEDING) : 0);
    }

    // 6 and 7
    function bar(hand: readonly Card[]): number {
      return figureFor(clock, BARS) + (kinds(hand, suitOf) === 1 || kinds(hand, rankOf) === 1 ? 0 : 9);
    }

    return {
      // 4 and 5
      observe({ kind, mine, card }) {
        if (kind === "round") {
          theirSuit = undefined;
          clock = 0;
        } else if (kind === "take" && !mine) {
          theirSuit = suitOf(card);
          clock += 2;
        } else if (kind === "discard" && !mine) {
          clock += suitOf(card) === theirSuit ? 1 + 4 : 1;
        }
      },
      choose({ hand, mustDiscard, mayKnock, lastTurn, topDiscard, drawn, took }) {
        if (mustDiscard) {
          // 3, 10 and 11
          const choices = without(hand, took ? drawn : NO_CARD).sort(
            (a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b),
          );
          const judge = lastTurn ? worth : total;
          return discard(firstBest(choices, (card) => judge(without(hand, card), card)));
        }
        const swapped = (card: Card): Card[] => [...without(hand, card), topDiscard];
        const now = worth(hand);
        const raised = Math.max(...hand.map((card) => worth(swapped(card))));
        // 10
        if (lastTurn) return raised > now && raised >= 27 ? TAKE : STOCK;
        // 6 and 8
        if (raised === 31) return TAKE;
        if (mayKnock && now >= bar(hand)) return raised - now >= 3 ? TAKE : KNOCK;
        // 9
        const highest = Math.max(...hand.map((card) => total(swapped(card), card)));
        return highest - count(hand) >= figureFor(now, GAINS) ? TAKE : STOCK;
      },
    };
  },
});
