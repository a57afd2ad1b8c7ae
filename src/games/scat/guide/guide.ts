// Scat's strategy card.
import { anyOpponent, NEVER, shifting, watched } from "../../../ai/guide/row.js";
import type { GuideLine, GuidePart } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import { TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import { BAR, Clocks, FEED, ScatCount, STRAY, TAKE_AT } from "./count.js";

/** A plain player knocks on this hand, and takes the discard for this gain. */
const PLAIN_KNOCK = 26;
const PLAIN_TAKE = 4;

const LINES: readonly GuideLine<ScatRules, ScatCount>[] = [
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
    blanks: { pair: { about: "added for two cards of one rank", step: 0.6 } },
    write: (n) => `${shifting("the count", n.pair)} if exactly two of the three are of one rank.`,
    instead: "add nothing for it",
    dropped: { pair: 0 },
  },
  {
    name: "discard",
    write: () =>
      "Discard so as to keep 31 if you can, and otherwise so as to get the highest total, which is the count of the three cards that you keep as changed by line 4.",
    decide: (count) => (count.view.mustDiscard ? count.bestDiscard(false) : undefined),
    instead: "keep the three cards worth most",
    plainly: (count) => (count.view.mustDiscard ? count.bestDiscard(true) : undefined),
  },
  {
    name: "feed",
    blanks: FEED.blanks,
    write: (n, { players }) =>
      `The ${players > 2 ? "next player" : "opponent"}'s suit is that of the last card that they took from the discards in this round (none until they take one), and discarding a card of that suit takes off a figure for its points (${FEED.write(n)}).`,
    instead: "pay no heed to their suit",
    dropped: FEED.all(0),
  },
  {
    name: "clock",
    blanks: {
      perTake: { about: "added to the clock when they take", step: 0.7, min: 0 },
      perSpare: { about: "added when they discard their own suit", step: 1.5, min: 0 },
    },
    write: (n, rules) =>
      `Keep a clock that starts each round at 0 and gains 1 for each turn of ${watched(rules)}'s, ${n.perTake} more if they took the discard, and ${n.perSpare} more if they discarded a card of their suit (as it stands after any take).`,
    instead: "count their turns alone",
    dropped: { perTake: 0, perSpare: 0 },
  },
  {
    name: "knock",
    blanks: BAR.blanks,
    write: (n) =>
      `Knock, when you may, if your hand's worth is at least the bar for the clock (${BAR.write(n)}).`,
    decide: (count) => count.knockIf(count.isAtBar()),
    instead: `knock on ${PLAIN_KNOCK} or more`,
    plainly: (count) => count.knockIf(count.worthNow >= PLAIN_KNOCK),
  },
  {
    name: "room",
    blanks: { room: { about: "added to the bar unless the hand is of one suit or rank", step: 1.2 } },
    write: (n) =>
      `${shifting("the bar", n.room)} unless your three cards are all of one suit or all of one rank.`,
    instead: "leave the bar as it is",
    dropped: { room: 0 },
  },
  {
    name: "wait",
    blanks: { wait: { about: "least gain for which a knock gives way to a take", step: 1, min: 1 } },
    write: (n) =>
      `Always take the discard if it gives you 31, and whenever you would knock, take it instead if it can raise your hand's worth by ${n.wait} or more.`,
    decide: ({ worthTaking }) => (worthTaking === THIRTY_ONE ? TAKE : undefined),
    instead: "do neither",
    dropped: { wait: NEVER },
  },
  {
    name: "take",
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `When you would not knock, take the discard if your highest total with it (line 3) is above your present count by at least the figure for your hand's worth (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
    decide: (count) => (count.gainsByTaking() ? TAKE : undefined),
    instead: `take the discard if it raises the hand's worth by ${PLAIN_TAKE} or more`,
    plainly: ({ worthNow, worthTaking }) => (worthTaking - worthNow >= PLAIN_TAKE ? TAKE : undefined),
  },
  {
    name: "last",
    blanks: { enough: { about: "least hand to take the discard for after their knock", step: 1 } },
    write: (n, rules) =>
      `After ${anyOpponent(rules)}'s knock forget lines 1 to 9: take the discard if it can raise your hand's worth, and to at least ${points(n.enough)}, otherwise draw from the stock (never stand), and keep the three cards worth most.`,
    decide(count) {
      const { view, worthNow, worthTaking, numbers } = count;
      if (!view.lastTurn) return undefined;
      if (view.mustDiscard) return count.bestDiscard(true);
      return worthTaking > worthNow && worthTaking >= numbers.enough ? TAKE : count.firstMove;
    },
    instead: "play that turn as any other",
  },
  {
    name: "ties",
    write: () =>
      "Among equal discards throw the lowest rank (two is lowest, then up through ten, jack, queen and king to ace), and then the first of clubs, diamonds, hearts and spades.",
    instead: "throw the highest",
  },
];

export const scatGuide: GuidePart<typeof scat, Clocks, ScatCount> = {
  version: 1,
  remember: (rules) => `${watched(rules)}'s suit and the clock`,
  lines: LINES,
  asked: ["last", "discard", "wait", "knock", "take"],
  notes: () => new Clocks(),
  counts:
    ({ rules }) =>
    (numbers, without) =>
      new ScatCount(rules, numbers, without),
};
