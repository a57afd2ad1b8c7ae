// The sentences of Scat's strategy card: a count for the hand, a table for the discard and a table for the knock.
import { Row, shifting } from "../../../ai/guide/row.js";
import type { GuideLine } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";

/** A figure that no count reaches, for a line that is dropped. */
const NEVER = 9999;
const BY_POINTS = { least: 2, most: 11 };

export const STRAY = new Row("stray", {
  about: "what a card outside the suit counts, by its points",
  from: [2, 7, 10],
  starts: [3, 4, 5],
  step: 0.6,
  trend: 1,
  ...BY_POINTS,
});
export const FEED = new Row("feed", {
  about: "taken off for a discard in their suit, by its points",
  from: [2, 7, 10],
  starts: [0, 1, 3],
  step: 0.8,
  min: 0,
  trend: 1,
  ...BY_POINTS,
});
export const TAKE_AT = new Row("take", {
  about: "least gain to take, by the hand's worth",
  from: [0, 12, 18, 23],
  starts: [4, 3, 2, 1],
  step: 0.7,
  min: 1,
  trend: -1,
});
export const BAR = new Row("bar", {
  about: "the bar for a knock, by the clock",
  from: [0, 1, 3, 5, 8],
  starts: [19, 22, 24, 25, 27],
  step: 1,
  trend: 1,
  least: 0,
});

export const LINES: readonly GuideLine[] = [
  {
    name: "count",
    blanks: STRAY.blanks,
    write: (n) =>
      `To count three cards, take those of one suit at their points and each other card at a figure for its points (${STRAY.write(n)}), using whichever suit among them gives most, but count them at their worth under the rules if that is more.`,
    instead: "count them at their worth",
    dropped: STRAY.all(0),
  },
  {
    name: "pair",
    blanks: { pair: { about: "added for two cards of one rank", start: 1, step: 0.6 } },
    write: (n) => `${shifting("the count", n.pair)} if exactly two of the three are of one rank.`,
    instead: "add nothing for it",
    dropped: { pair: 0 },
  },
  {
    name: "discard",
    write: () =>
      "Discard so as to keep 31 if you can, and otherwise so as to get the highest total, which is the count of the three cards that you keep as changed by line 4.",
    instead: "discard at random",
  },
  {
    name: "feed",
    blanks: FEED.blanks,
    write: (n) =>
      `The opponent's suit is that of the last card that they took from the discards in this round (none until they take one), and discarding a card of that suit takes off a figure for its points (${FEED.write(n)}).`,
    instead: "pay no heed to their suit",
    dropped: FEED.all(0),
  },
  {
    name: "clock",
    blanks: {
      perTake: { about: "added to the clock when they take", start: 2, step: 0.7, min: 0 },
      perSpare: { about: "added when they discard their own suit", start: 4, step: 1.5, min: 0 },
    },
    write: (n) =>
      `Keep a clock that starts each round at 0 and gains 1 for each turn of the opponent's, ${n.perTake} more if they took the discard, and ${n.perSpare} more if they discarded a card of their suit (as it stands after any take).`,
    instead: "count their turns alone",
    dropped: { perTake: 0, perSpare: 0 },
  },
  {
    name: "knock",
    blanks: BAR.blanks,
    write: (n) =>
      `Knock, when you may, if your hand's worth is at least the bar for the clock (${BAR.write(n)}).`,
    instead: "never knock",
    dropped: BAR.all(NEVER),
  },
  {
    name: "room",
    blanks: {
      room: { about: "added to the bar unless the hand is of one suit or rank", start: 5, step: 1.2 },
    },
    write: (n) =>
      `${shifting("the bar", n.room)} unless your three cards are all of one suit or all of one rank.`,
    instead: "leave the bar as it is",
    dropped: { room: 0 },
  },
  {
    name: "wait",
    blanks: {
      wait: { about: "least gain for which a knock gives way to a take", start: 2, step: 1, min: 1 },
    },
    write: (n) =>
      `Always take the discard if it gives you 31, and whenever you would knock, take it instead if it can raise your hand's worth by ${n.wait} or more.`,
    instead: "do neither",
  },
  {
    name: "take",
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `When you would not knock, take the discard if your highest total with it (line 3) is above your present count by at least the figure for your hand's worth (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
    instead: "draw from the stock",
    dropped: TAKE_AT.all(NEVER),
  },
  {
    name: "last",
    blanks: { enough: { about: "least hand to take the discard for after their knock", start: 28, step: 1 } },
    write: (n) =>
      `After the opponent's knock forget lines 1 to 9: take the discard if it can raise your hand's worth, and to at least ${points(n.enough)}, otherwise draw from the stock (never stand), and keep the three cards worth most.`,
    instead: "play that turn as any other",
  },
  {
    name: "ties",
    write: () =>
      "Among equal discards throw the lowest rank (two is lowest, then up through ten, jack, queen and king to ace), and then the first of clubs, diamonds, hearts and spades.",
    instead: "throw the highest",
  },
];
