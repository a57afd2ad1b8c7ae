// The sentences of six-card Golf's strategy card. A bad card counts for less while there is time to be rid of it.
import { Row, shifting } from "../../../ai/guide/row.js";
import type { GuideLine } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import type { GolfRules } from "../rules/switches.js";
import { NEVER, takeRow } from "./turn.js";

/** The *time* is how many of the opponent's cards are face down. */
export const TIMES = [1, 2, 3, 4];

function byTime(name: string, about: string, starts: readonly number[], step: number): Row {
  const trend = starts[0] < starts[starts.length - 1] ? 1 : -1;
  return new Row(name, {
    about: `${about}, by the time`,
    from: TIMES,
    starts,
    step,
    trend,
    least: 1,
    most: 4,
  });
}

export const FACE_DOWN = byTime("down", "what a face-down card counts", [7, 7, 9, 9], 0.7);
export const CAP = byTime("cap", "the most that a face-up card counts", [10, 9, 7, 6], 0.8);
export const COURT_CAP = byTime("court", "the same for a queen or a jack", [13, 10, 8, 7], 1.1);
export const GOING_OUT = byTime("out", "added for going out", [-5, -2, 0, 1], 1.3);
export const TAKE_AT = takeRow([0, 5, 7, 9], [1, 4, 6, 8]);

export const LINES: readonly GuideLine<GolfRules>[] = [
  {
    name: "flip",
    write: (_, { flipOnDrop }) =>
      `Number the slots 1 2 3 over 4 5 6, and turn up slots 1 and 2 to open${flipOnDrop ? ", and the lowest-numbered face-down slot after a drop" : ""}.`,
    instead: "turn up cards at random",
  },
  {
    name: "down",
    blanks: FACE_DOWN.blanks,
    write: (n, { lastTurn }) =>
      `The time is how many of the opponent's cards are face down${lastTurn ? " (1 if none is)" : ""}, and your count is the sum of your six cards, where the cards of a pair count 0 and each face-down card counts a figure for the time (${FACE_DOWN.write(n)}).`,
    instead: "count a face-down card at the deck's mean",
  },
  {
    name: "cap",
    blanks: { ...CAP.blanks, ...COURT_CAP.blanks },
    write: (n) =>
      `Any other face-up card counts its points, but no more than a cap for the time (${CAP.write(n)}), except that a queen or a jack has its own cap (${COURT_CAP.write(n)}).`,
    instead: "count every such card at its points",
    dropped: { ...CAP.all(NEVER), ...COURT_CAP.all(NEVER) },
  },
  {
    name: "settled",
    blanks: {
      lowCard: { about: "a card of at most this many points is low", start: 2, step: 0.8 },
      settled: { about: "added for each column of a pair or two low cards", start: -1, step: 0.6 },
    },
    write: (n) =>
      `${shifting("your count", n.settled)} for each column that is a pair, or is two face-up cards that are each worth ${points(n.lowCard)} or less.`,
    instead: "leave the count as it is",
    dropped: { settled: 0 },
  },
  {
    name: "take",
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `Your worst card is the most that any one of your six counts by lines 2 and 3, and you take the discard if its lowest total (line 6) is below your present count by at least the figure for your worst card (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
    instead: "always draw from the stock",
    dropped: TAKE_AT.all(NEVER),
  },
  {
    name: "place",
    write: () =>
      "Try the card in each slot, try dropping it if it came from the stock, and choose the lowest total, which is the count that you are left with as changed by lines 7 and 8.",
    instead: "put or drop it at random",
  },
  {
    name: "feed",
    blanks: {
      feed: { about: "the most added for a discard that they can pair", start: 10, step: 2, min: 0 },
    },
    write: (n) =>
      `If the card that you would throw away (the one dropped, or a face-up one replaced) matches an unpaired face-up card of the opponent's, add its points, but no more than ${n.feed} and no less than 0.`,
    instead: "pay no heed to what they can pair",
    dropped: { feed: 0 },
  },
  {
    name: "out",
    blanks: GOING_OUT.blanks,
    write: (n) =>
      `A swap for your last face-down card is going out, so for it use your true score in place of the count, and add a figure for the time (${GOING_OUT.write(n)}).`,
    instead: "add nothing to the true score",
    dropped: GOING_OUT.all(0),
  },
  {
    name: "ties",
    write: () =>
      "Among equal totals, drop the card if you may, or else replace the face-up card worth most points (a face-down card comes after all of those), and then use the lowest-numbered slot.",
    instead: "fill the last such slot",
  },
];
