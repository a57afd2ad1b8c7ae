// Scat's strategy card: a count for the hand, a table for the discard and a table for the knock.
import {
  anyOpponent,
  decision,
  shifting,
  sumText,
  takesLastOfTies,
  term,
  ties,
  watched,
} from "../../../ai/guide/lines.js";
import { type Card, NO_CARD, rankOf, suitOf } from "../../../core/cards.js";
import { larger } from "../../../core/fast/branchless.js";
import type { Move } from "../../../core/game.js";
import type { Choice, GuidePart } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { discard, KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { handValue, scatPoints, THIRTY_ONE, valueAfterSwap, valueOfThree } from "../rules/scoring.js";
import { Clock, Clocks } from "./clocks.js";

interface Turn extends Choice<typeof scat, Clocks> {
  theirs: Clock;
  /** Before a draw: the hand's worth, and the most that the top discard can make of it. */
  worth: number;
  worthTaking: number;
}

/** A plain player knocks on this hand, and takes the discard for this gain. */
const PLAIN_KNOCK = 26;
const PLAIN_TAKE = 4;
/** The total for keeping 31, which is above any other. */
const OUTRIGHT = 1000;
const BY_POINTS = { from: [2, 7, 10], trend: 1, least: 2, most: 11 } as const;

const stray = term("count", {
  blanks: {
    stray: { about: "what a card outside the suit counts, by its points", step: 0.6, bands: BY_POINTS },
  },
  says: ({ table }) =>
    `To count three cards, take those of one suit at their points and each other card at a figure for its points (${table.stray}), using whichever suit among them gives most, but count them at their worth under the rules if that is more.`,
  counts: ({ table }: Turn, card: Card) => table.stray.at(scatPoints(card)),
  instead: "count them at their worth",
});

const pair = term("pair", {
  blanks: { pair: { about: "added for two cards of one rank", step: 0.6 } },
  says: ({ n }) => `${shifting("the count", n.pair)} if exactly two of the three are of one rank.`,
  counts: ({ n }: Turn, a: number, b: number, c: number) =>
    +(a === b) + +(a === c) + +(b === c) === 1 ? n.pair : 0,
  instead: "add nothing for it",
});

function countOf(turn: Turn, a: Card, b: Card, c: Card): number {
  // What each card gains by being of the suit that is counted.
  const ofA = scatPoints(a) - stray.of(turn, a);
  const ofB = scatPoints(b) - stray.of(turn, b);
  const ofC = scatPoints(c) - stray.of(turn, c);
  const ab = +(suitOf(a) === suitOf(b));
  const ac = +(suitOf(a) === suitOf(c));
  const bc = +(suitOf(b) === suitOf(c));
  const strays = scatPoints(a) + scatPoints(b) + scatPoints(c) - ofA - ofB - ofC;
  const inSuit = larger(
    ofA + ab * ofB + ac * ofC,
    larger(ofB + ab * ofA + bc * ofC, ofC + ac * ofA + bc * ofB),
  );
  return Math.max(worthOf(turn, a, b, c), strays + inSuit) + pair.of(turn, rankOf(a), rankOf(b), rankOf(c));
}

/** For keeping three cards and discarding `thrown`. */
function totalOf(turn: Turn, a: Card, b: Card, c: Card, thrown: Card): number {
  return worthOf(turn, a, b, c) === THIRTY_ONE ? OUTRIGHT : countOf(turn, a, b, c) - feed.of(turn, thrown);
}

function worthOf({ rules }: Turn, a: Card, b: Card, c: Card): number {
  return valueOfThree(a, b, c, rules);
}

/** The hand is in the order of the card's ties. */
function bestDiscard(turn: Turn, by: typeof totalOf): Move {
  const { hand, took, drawn } = turn.view;
  let best = Number.NEGATIVE_INFINITY;
  let thrown = NO_CARD;
  for (let place = 0; place < hand.length; place++) {
    if (took && hand[place] === drawn) continue;
    const total = by(
      turn,
      hand[place < 1 ? 1 : 0],
      hand[place < 2 ? 2 : 1],
      hand[place < 3 ? 3 : 2],
      hand[place],
    );
    if (total < best || (total === best && !takesLastOfTies(turn))) continue;
    best = total;
    thrown = hand[place];
  }
  return discard(thrown);
}

const throwing = decision<Turn>("discard", {
  says: () =>
    "Discard so as to keep 31 if you can, and otherwise so as to get the highest total, which is the count of the three cards that you keep as changed by line 4.",
  when: ({ view }) => view.mustDiscard,
  move: (turn) => bestDiscard(turn, totalOf),
  instead: "keep the three cards worth most",
  plainly: { move: (turn) => bestDiscard(turn, worthOf) },
});

const feed = term("feed", {
  blanks: {
    feed: {
      about: "taken off for a discard in their suit, by its points",
      step: 0.8,
      min: 0,
      bands: BY_POINTS,
    },
  },
  says: ({ table, rules }) =>
    `The ${rules.players > 2 ? "next player" : "opponent"}'s suit is that of the last card that they took from the discards in this round (none until they take one), and discarding a card of that suit takes off a figure for its points (${table.feed}).`,
  counts: ({ table, theirs }: Turn, card: Card) =>
    suitOf(card) === theirs.suit ? table.feed.at(scatPoints(card)) : 0,
  instead: "pay no heed to their suit",
});

const clock = term<Turn>("clock", {
  blanks: {
    perTake: { about: "added to the clock when they take", step: 0.7, min: 0 },
    perSpare: { about: "added when they discard their own suit", step: 1.5, min: 0 },
  },
  says: ({ n, rules }) =>
    `Keep a clock that starts each round at 0 and gains 1 for each turn of ${watched(rules)}'s, ${n.perTake} more if they took the discard, and ${n.perSpare} more if they discarded a card of their suit (as it stands after any take).`,
  counts: ({ n, theirs }) => theirs.turns + n.perTake * theirs.takes + n.perSpare * theirs.spares,
  instead: "count their turns alone",
  plainly: ({ theirs }) => theirs.turns,
});

const knock = decision<Turn>("knock", {
  blanks: {
    bar: {
      about: "the bar for a knock, by the clock",
      step: 1,
      bands: { from: [0, 1, 3, 5, 8], trend: 1, least: 0 },
    },
  },
  says: ({ table }) =>
    `Knock, when you may, if your hand's worth is at least the bar for the clock (${table.bar}).`,
  when: (turn) => turn.view.mayKnock && turn.worth >= turn.table.bar.at(clock.of(turn)) + room.of(turn),
  move: () => KNOCK,
  instead: `knock on ${PLAIN_KNOCK} or more`,
  plainly: { when: ({ view, worth }) => view.mayKnock && worth >= PLAIN_KNOCK },
});

const room = term<Turn>("room", {
  blanks: { room: { about: "added to the bar unless the hand is of one suit or rank", step: 1.2 } },
  says: ({ n }) =>
    `${shifting("the bar", n.room)} unless your three cards are all of one suit or all of one rank.`,
  counts({ n, view: { hand } }) {
    const isOneSuit = suitOf(hand[0]) === suitOf(hand[1]) && suitOf(hand[1]) === suitOf(hand[2]);
    return isOneSuit || rankOf(hand[0]) === rankOf(hand[2]) ? 0 : n.room;
  },
  instead: "leave the bar as it is",
});

const wait = decision<Turn>("wait", {
  blanks: { wait: { about: "least gain for which a knock gives way to a take", step: 1, min: 1 } },
  says: ({ n }) =>
    `Always take the discard if it gives you 31, and whenever you would knock, take it instead if it can raise your hand's worth by ${n.wait} or more.`,
  when: (turn) =>
    turn.worthTaking === THIRTY_ONE || (turn.worthTaking - turn.worth >= turn.n.wait && knock.when(turn)),
  move: () => TAKE,
  instead: "do neither",
});

function countNow(turn: Turn): number {
  const { hand } = turn.view;
  return countOf(turn, hand[0], hand[1], hand[2]);
}

function totalTaking(turn: Turn): number {
  const { hand, topDiscard: top } = turn.view;
  return Math.max(
    totalOf(turn, top, hand[1], hand[2], hand[0]),
    totalOf(turn, hand[0], top, hand[2], hand[1]),
    totalOf(turn, hand[0], hand[1], top, hand[2]),
  );
}

const take = decision<Turn>("take", {
  blanks: {
    take: {
      about: "least gain to take, by the hand's worth",
      step: 0.7,
      min: 1,
      bands: { from: [0, 12, 18, 23], trend: -1 },
    },
  },
  says: ({ table }) =>
    `When you would not knock, take the discard if your highest total with it (line 3) is above your present count by at least the figure for your hand's worth (${table.take}), and otherwise draw from the stock.`,
  when: (turn) => totalTaking(turn) - countNow(turn) >= turn.table.take.at(turn.worth),
  move: () => TAKE,
  instead: `take the discard if it raises the hand's worth by ${PLAIN_TAKE} or more`,
  plainly: { when: ({ worth, worthTaking }) => worthTaking - worth >= PLAIN_TAKE },
});

const last = decision<Turn>("last", {
  blanks: { enough: { about: "least hand to take the discard for after their knock", step: 1 } },
  says: ({ n, rules }) =>
    `After ${anyOpponent(rules)}'s knock forget lines 1 to 9: take the discard if it can raise your hand's worth, and to at least ${points(n.enough)}, otherwise draw from the stock (never stand), and keep the three cards worth most.`,
  when: ({ view }) => view.lastTurn,
  move(turn) {
    const { n, view, legal, worth, worthTaking } = turn;
    if (view.mustDiscard) return bestDiscard(turn, worthOf);
    return worthTaking > worth && worthTaking >= n.enough ? TAKE : legal[0];
  },
  instead: "play that turn as any other",
});

const lowest = ties(
  "Among equal discards throw the lowest rank (two is lowest, then up through ten, jack, queen and king to ace), and then the first of clubs, diamonds, hearts and spades.",
  "throw the highest",
);

export const scatGuide: GuidePart<typeof scat, Turn> = {
  version: 1,
  remember: (rules) => `${watched(rules)}'s suit and the clock`,
  lines: [stray, pair, throwing, feed, clock, knock, room, wait, take, last, lowest],
  asked: [last, throwing, wait, knock, take],
  notes: () => new Clocks(),
  tools: () => ({ theirs: new Clock(), worth: 0, worthTaking: 0 }),
  look(turn) {
    const { view, notes, rules } = turn;
    turn.theirs = notes.of(view.opponents[0]);
    if (view.mustDiscard) return;
    turn.worth = handValue(view.hand, rules);
    turn.worthTaking = valueAfterSwap(view.hand, view.topDiscard, rules);
  },
  show(turn, move) {
    const { view, theirs, worth, table, rules } = turn;
    if (!view.mayKnock || theirs.takes === 0 || knock.when(turn)) return undefined;
    const [count, total] = [countNow(turn), totalTaking(turn)];
    if (total <= count || total >= OUTRIGHT) return undefined;
    const suit = ["clubs", "diamonds", "hearts", "spades"][theirs.suit];
    return [
      `You hold ${formatCards(view.hand)}, worth ${worth}, and the top discard is ${formatCard(view.topDiscard)}. The clock is at ${clock.of(turn)}, and ${watched(rules)}'s suit is ${suit}.`,
      `The bar, with what line 7 adds, is ${sumText([table.bar.at(clock.of(turn)), room.of(turn)])}. You are below it, so do not knock.`,
      `Your count is ${count}, and your best total with the discard is ${total}. A hand worth ${worth} needs a gain of ${table.take.at(worth)}.`,
      move === TAKE ? "So take the discard." : "So draw from the stock.",
    ];
  },
};
