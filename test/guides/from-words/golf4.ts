// reports/guides/golf4/guide.md, as read. The numbers in comments are its lines.
import {
  type Card,
  DROP,
  defineStrategy,
  golf4,
  golfPoints,
  HIDDEN,
  KNOCK,
  put,
  STOCK,
  TAKE,
} from "cardlab/bot";
import { alike, type Bands, figureFor, firstBest, OR_MORE, sum } from "./reading.js";

const SLOTS = [0, 1, 2, 3];
const FAR_SLOTS = [0, 1];
// biome-ignore format: the others in each slot's row and column
const NEIGHBOURS = [[1, 2], [0, 3], [0, 3], [1, 2]];
const FOUR_ALIKE = -6;

const BARS: Bands = [
  [1, 14],
  [3, 4],
  [OR_MORE, 3],
];
const GAINS: Bands = [
  [2, 1],
  [4, 2],
  [6, 4],
  [8, 5],
  [OR_MORE, 9],
];

export default defineStrategy(golf4, {
  name: "from-words",
  create(_, { rules }) {
    const layout: Card[] = SLOTS.map(() => HIDDEN);
    const replaced = new Set<number>();
    let theirTurns = 0;
    return {
      observe({ kind, mine, card, slot }) {
        if (kind === "round") {
          layout.fill(HIDDEN);
          replaced.clear();
          theirTurns = 0;
        } else if (mine) {
          if (kind === "peek" || kind === "put") layout[slot] = card;
        } else {
          if (kind === "put") replaced.add(slot);
          if (kind === "stock" || kind === "take" || kind === "knock") theirTurns++;
        }
      },
      choose({ phase, mayKnock, lastTurn, topDiscard, drawn, took }) {
        // 1
        const counts = (card: Card): number =>
          card !== HIDDEN ? golfPoints(card, rules) : lastTurn ? 6 : 11;
        const unmatched = (cards: readonly Card[]): number[] =>
          cards
            .filter((card, slot) => !NEIGHBOURS[slot].some((other) => alike(card, cards[other])))
            .map(counts);
        const count = (cards: readonly Card[]): number =>
          cards.every((card) => alike(card, cards[0])) ? FOUR_ALIKE : sum(unmatched(cards));
        const now = count(layout);
        const gainIn = (slot: number, card: Card): number => now - count(layout.with(slot, card));

        // 7 and 8
        if (phase === "place") {
          const best = firstBest(SLOTS, (slot) => gainIn(slot, drawn));
          return took || gainIn(best, drawn) > 0 ? put(best) : DROP;
        }
        // 2 to 4
        const loose = unmatched(layout);
        const worst = loose.length > 0 ? Math.max(...loose) : 0;
        const untouched = FAR_SLOTS.filter((slot) => !replaced.has(slot)).length;
        const bar =
          figureFor(theirTurns, BARS) + 4 * untouched - (golfPoints(topDiscard, rules) <= 5 ? 7 : 0);
        // 5 and 6
        const gain = Math.max(...SLOTS.map((slot) => gainIn(slot, topDiscard)));
        if (mayKnock && now + worst <= bar) return gain >= 3 ? TAKE : KNOCK;
        return gain >= figureFor(worst, GAINS) ? TAKE : STOCK;
      },
    };
  },
});
