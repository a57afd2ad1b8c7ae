// reports/guides/golf6/guide.md, as read. The numbers in comments are its lines.
import {
  type Card,
  DROP,
  defineStrategy,
  flip,
  golf6,
  golfPoints,
  HIDDEN,
  JACK,
  put,
  QUEEN,
  rankOf,
  STOCK,
  TAKE,
} from "cardlab/bot";
import { alike, type Bands, figureFor, firstBest, OR_MORE, sum } from "./reading.js";

type Layout = readonly Card[];

const SLOTS = [0, 1, 2, 3, 4, 5];
const COLUMNS = [0, 1, 2];

const FACE_DOWN: Bands = [
  [2, 8],
  [4, 10],
];
const CAPS: Bands = [
  [1, 9],
  [2, 8],
  [3, 7],
  [4, 6],
];
const COURT_CAPS: Bands = [
  [1, 11],
  [2, 10],
  [3, 8],
  [4, 6],
];
const GAINS: Bands = [
  [6, 4],
  [8, 5],
  [OR_MORE, 7],
];
const GOING_OUT: Bands = [
  [1, -4],
  [2, -1],
  [4, 1],
];

const faceDown = (cards: Layout): number => cards.filter((card) => card === HIDDEN).length;
const paired = (cards: Layout, slot: number): boolean => alike(cards[slot], cards[(slot + 3) % 6]);
const isCourt = (card: Card): boolean => rankOf(card) === JACK || rankOf(card) === QUEEN;

export default defineStrategy(golf6, {
  name: "from-words",
  create: (_, { rules }) => ({
    choose({ phase, mine, theirs, topDiscard, drawn, took }) {
      // 1
      if (phase === "flip") return flip(mine[0] === HIDDEN ? 0 : 1);

      const points = (card: Card): number => golfPoints(card, rules);
      // 2 and 3
      const time = faceDown(theirs);
      const counts = (card: Card): number =>
        card === HIDDEN
          ? figureFor(time, FACE_DOWN)
          : Math.min(points(card), figureFor(time, isCourt(card) ? COURT_CAPS : CAPS));
      const each = (cards: Layout, figure: (card: Card) => number): number[] =>
        cards.map((card, slot) => (paired(cards, slot) ? 0 : figure(card)));

      // 4
      const isLow = (card: Card): boolean => card !== HIDDEN && points(card) <= 2;
      const count = (cards: Layout): number =>
        sum(each(cards, counts)) -
        COLUMNS.filter((top) => paired(cards, top) || (isLow(cards[top]) && isLow(cards[top + 3]))).length;

      // 7
      const feeding = (thrown: Card): number =>
        theirs.some((card, slot) => alike(card, thrown) && !paired(theirs, slot))
          ? Math.max(0, Math.min(10, points(thrown)))
          : 0;

      // 8
      const goingOut = (cards: Layout): number => sum(each(cards, points)) + figureFor(time, GOING_OUT);

      // 6
      const card = phase === "draw" ? topDiscard : drawn;
      function total(slot: number): number {
        const cards = mine.with(slot, card);
        return faceDown(cards) === 0 ? goingOut(cards) : count(cards) + feeding(mine[slot]);
      }
      // 9
      const faceUp = SLOTS.filter((slot) => mine[slot] !== HIDDEN).sort(
        (a, b) => points(mine[b]) - points(mine[a]),
      );
      const best = firstBest(
        [...faceUp, ...SLOTS.filter((slot) => mine[slot] === HIDDEN)],
        (slot) => -total(slot),
      );
      if (phase === "place") return !took && count(mine) + feeding(card) <= total(best) ? DROP : put(best);
      // 5
      const worst = Math.max(...each(mine, counts));
      return count(mine) - total(best) >= figureFor(worst, GAINS) ? TAKE : STOCK;
    },
  }),
});
