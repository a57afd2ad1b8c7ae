// The strategy card of six-card Golf. A bad card counts for less while there is time to be rid of it.
import { decision, shifting, term, ties, watched } from "../../../ai/guide/lines.js";
import { type Card, HIDDEN, JACK, QUEEN, rankOf } from "../../../core/cards.js";
import type { Blank, GuideNotes, GuidePart } from "../../../core/kit/guide.js";
import { formatCard } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { DROP, flip, slotOf } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import { faceDownIn, type GolfTurn, golfTools, layoutText, swapLines } from "./swaps.js";

interface Turn extends GolfTurn {
  /** The fewest face-down cards that an opponent has, and how many the player has. */
  time: number;
  faceDown: number;
  /** What each card counts at this time when it is not in a pair, and the same for each time so far met. */
  single: Int32Array;
  readonly singles: Int32Array[];
}

const MOST_TIME = 4;
const NO_NOTES: GuideNotes = { heeds: [], observe() {} };

function byTime(about: string, trend: -1 | 1, step: number): Blank {
  return {
    about: `${about}, by the time`,
    step,
    bands: { from: [1, 2, 3, 4], trend, least: 1, most: MOST_TIME },
  };
}

function partnerOf(slot: number): number {
  return slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX;
}

function isPaired({ scorer }: Turn, layout: readonly Card[], slot: number): boolean {
  return scorer.alike(layout[slot], layout[partnerOf(slot)]);
}

function isCourt(card: Card): boolean {
  return rankOf(card) === JACK || rankOf(card) === QUEEN;
}

const turnUp = decision<Turn>("flip", {
  says: ({ rules }) =>
    `Number the slots 1 2 3 over 4 5 6, and turn up slots 1 and 2 to open${rules.flipOnDrop ? ", and the lowest-numbered face-down slot after a drop" : ""}.`,
  when: ({ view }) => view.phase === "flip",
  move: ({ layout }) => flip(layout.indexOf(HIDDEN)),
  instead: "turn up slots in their order, which is the same",
  plainly: {},
});

const down = term<Turn>("down", {
  blanks: { down: byTime("what a face-down card counts", 1, 0.7) },
  says: ({ table, rules }) =>
    `The time is how many of the opponent's cards are face down${rules.players > 2 ? ", for the opponent who has fewest" : ""}${rules.lastTurn ? " (1 if none is)" : ""}, and your count is the sum of your six cards, where the cards of a pair count 0 and each face-down card counts a figure for the time (${table.down}).`,
  counts: ({ table, time }) => table.down.at(time),
  instead: "count a face-down card at the deck's mean",
  plainly: ({ pointsOf }) => pointsOf[HIDDEN],
});

const capped = term<Turn, Card>("cap", {
  blanks: {
    cap: byTime("the most that a face-up card counts", -1, 0.8),
    court: byTime("the same for a queen or a jack", -1, 1.1),
  },
  says: ({ table }) =>
    `Any other face-up card counts its points, but no more than a cap for the time (${table.cap}), except that a queen or a jack has its own cap (${table.court}).`,
  counts: ({ table, time, pointsOf }, card) =>
    Math.min(pointsOf[card], (isCourt(card) ? table.court : table.cap).at(time)),
  instead: "count every such card at its points",
  plainly: ({ pointsOf }, card) => pointsOf[card],
});

const settled = term<Turn, Card, Card>("settled", {
  blanks: {
    lowCard: { about: "a card of at most this many points is low", step: 0.8 },
    settled: { about: "added for each column of a pair or two low cards", step: 0.6 },
  },
  says: ({ n }) =>
    `${shifting("your count", n.settled)} for each column that is a pair, or is two face-up cards that are each worth ${points(n.lowCard)} or less.`,
  counts: ({ n, scorer, pointsOf }, one, other) =>
    scorer.alike(one, other) || Math.max(pointsOf[one], pointsOf[other]) <= n.lowCard ? n.settled : 0,
  instead: "leave the count as it is",
});

function column(turn: Turn, one: Card, other: Card): number {
  const { single } = turn;
  if (one === HIDDEN || other === HIDDEN) return single[one] + single[other];
  return (turn.scorer.alike(one, other) ? 0 : single[one] + single[other]) + settled.of(turn, one, other);
}

function totalWith(turn: Turn, slot: number, card: Card): number {
  const { layout, count, scorer } = turn;
  const replaced = layout[slot];
  if (replaced === HIDDEN && turn.faceDown === 1)
    return (scorer.worth(layout) - scorer.gain(layout, slot, card)) / scorer.scale + out.of(turn);
  const partner = layout[partnerOf(slot)];
  const after = count - column(turn, replaced, partner) + column(turn, card, partner);
  return replaced === HIDDEN ? after : after + feed.of(turn, replaced);
}

function totalDropping(turn: Turn, card: Card): number {
  return turn.count + feed.of(turn, card);
}

const { take, place } = swapLines<Turn>({
  saysTake: (table) =>
    `Your worst card is the most that any one of your six counts by lines 2 and 3, and you take the discard if its lowest total (line 6) is below your present count by at least the figure for your worst card (${table}), and otherwise draw from the stock.`,
  saysPlace:
    "Try the card in each slot, try dropping it if it came from the stock, and choose the lowest total, which is the count that you are left with as changed by lines 7 and 8.",
  totalWith,
  totalDropping,
  worst(turn) {
    const { layout, single } = turn;
    let most = Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < layout.length; slot++)
      most = Math.max(most, isPaired(turn, layout, slot) ? 0 : single[layout[slot]]);
    return most;
  },
  from: [0, 5, 7, 9],
  fillsLater: ({ layout, pointsOf }, later, earlier) =>
    layout[later] !== HIDDEN &&
    (layout[earlier] === HIDDEN || pointsOf[layout[later]] > pointsOf[layout[earlier]]),
});

const feed = term<Turn, Card>("feed", {
  blanks: { feed: { about: "the most added for a discard that they can pair", step: 2, min: 0 } },
  says: ({ n, rules }) =>
    `If the card that you would throw away (the one dropped, or a face-up one replaced) matches an unpaired face-up card of ${watched(rules)}'s, add its points, but no more than ${n.feed} and no less than 0.`,
  counts(turn, card) {
    const { theirs } = turn.view;
    for (let slot = 0; slot < theirs.length; slot++) {
      if (turn.scorer.alike(card, theirs[slot]) && !isPaired(turn, theirs, slot))
        return Math.max(0, Math.min(turn.n.feed, turn.pointsOf[card]));
    }
    return 0;
  },
  instead: "pay no heed to what they can pair",
});

const out = term<Turn>("out", {
  blanks: { out: byTime("added for going out", 1, 1.3) },
  says: ({ table }) =>
    `A swap for your last face-down card is going out, so for it use your true score in place of the count, and add a figure for the time (${table.out}).`,
  counts: ({ table, time }) => table.out.at(time),
  instead: "add nothing to the true score",
});

const dearest = ties(
  "Among equal totals, drop the card if you may, or else replace the face-up card worth most points (a face-down card comes after all of those), and then use the lowest-numbered slot.",
  "fill the last such slot",
);

export const golf6Guide: GuidePart<GolfGame, Turn> = {
  version: 1,
  remember: () => "nothing: all that the card needs lies face up",
  lines: [turnUp, down, capped, settled, take, place, feed, out, dearest],
  asked: [turnUp, place, take],
  notes: () => NO_NOTES,
  tools: (setup) => ({ ...golfTools(setup), time: 0, faceDown: 0, single: new Int32Array(), singles: [] }),
  look(turn) {
    const { mine, others } = turn.view;
    turn.layout = mine;
    turn.time = MOST_TIME;
    for (const layout of others) turn.time = Math.max(1, Math.min(turn.time, faceDownIn(layout)));
    turn.singles[turn.time] ??= turn.pointsOf.map((_, card) =>
      card === HIDDEN ? down.of(turn) : capped.of(turn, card),
    );
    turn.single = turn.singles[turn.time];
    turn.faceDown = faceDownIn(mine);
    turn.count = 0;
    for (let top = 0; top < COLUMNS_OF_SIX; top++)
      turn.count += column(turn, mine[top], mine[partnerOf(top)]);
  },
  show(turn, move) {
    const { view, layout, count, time, table, rules } = turn;
    if (view.phase !== "place" || view.took || turn.faceDown !== 2 || !layout.some(isCourt)) return undefined;
    const totals = layout.map((_, slot) => points(totalWith(turn, slot, view.drawn)));
    return [
      `Your layout is ${layoutText(layout)}, and ${watched(rules)}'s is ${layoutText(view.theirs)}. The time is ${time}.`,
      `A face-down card counts ${points(down.of(turn))}, the cap is ${points(table.cap.at(time))}, and that of a queen or a jack is ${points(table.court.at(time))}. Your count is ${points(count)}.`,
      `You draw ${formatCard(view.drawn)}. In slots 1 to 6 it would leave ${totals.join(", ")}, and dropping it leaves ${points(totalDropping(turn, view.drawn))}.`,
      move === DROP ? "So drop it." : `So put it in slot ${slotOf(move) + 1}.`,
    ];
  },
};
