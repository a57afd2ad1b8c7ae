// The strategy card of four-card Golf: a count for the layout, a table for the discard and a table for the knock.
import { anyOpponent, decision, shifting, sumText, term, ties, watched } from "../../../ai/guide/lines.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import type { GuideNotes, GuidePart } from "../../../core/kit/guide.js";
import { formatCard } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { FIRST_NEAR_SLOT } from "../rules/switches.js";
import { faceDownIn, type GolfTurn, golfTools, layoutText, swapLines } from "./swaps.js";

/** A plain player knocks on this score. */
const PLAIN_KNOCK = 4;
const HEEDS = ["round", "peek", "put"];
const ALL_HIDDEN = [HIDDEN, HIDDEN, HIDDEN, HIDDEN];

class OwnCards implements GuideNotes {
  readonly heeds = HEEDS;
  readonly mine: Card[] = [...ALL_HIDDEN];
  /** A bit for each far slot that has been filled, seat after seat. A person needs only one seat's. */
  private filled = 0;

  /** How many of that seat's far cards lie as they were dealt. */
  farAsDealt(seat: Seat): number {
    const filled = this.filled >> (FIRST_NEAR_SLOT * seat);
    return FIRST_NEAR_SLOT - (filled & 1) - ((filled >> 1) & 1);
  }

  observe({ kind, mine, actor, slot, card }: GameEvent): void {
    if (kind === "round") {
      this.mine.fill(HIDDEN);
      this.filled = 0;
    } else if (mine && (kind === "peek" || kind === "put")) this.mine[slot] = card;
    else if (kind === "put" && slot < FIRST_NEAR_SLOT) this.filled |= 1 << (FIRST_NEAR_SLOT * actor + slot);
  }
}

/** `surplus` is how much more a card not seen counts than the scorer gives it, in the scorer's units. */
type Turn = GolfTurn<OwnCards> & { surplus: number };

const unseen = term<Turn>("count", {
  blanks: {
    unseen: { about: "what a card not seen counts", step: 0.8 },
    unseenLast: { about: "the same, after their knock", step: 1 },
  },
  says: ({ n, rules }) =>
    `Your count is your layout's score, with each card that you have not seen pairing with nothing and counting ${points(n.unseen)} (${points(n.unseenLast)} once ${anyOpponent(rules)} has knocked).`,
  counts: ({ n, view }) => (view.lastTurn ? n.unseenLast : n.unseen),
  instead: "count such a card at the deck's mean",
  plainly: ({ pointsOf }) => pointsOf[HIDDEN],
});

/** Slots whose numbers differ in one bit are neighbours. */
function worst(turn: Turn): number {
  const { layout, scorer, pointsOf } = turn;
  let most = Number.NEGATIVE_INFINITY;
  for (let slot = 0; slot < layout.length; slot++) {
    const card = layout[slot];
    if (scorer.alike(card, layout[slot ^ 1]) || scorer.alike(card, layout[slot ^ 2])) continue;
    most = Math.max(most, card === HIDDEN ? unseen.of(turn) : pointsOf[card]);
  }
  return Number.isFinite(most) ? most : 0;
}

const { gain, take, place } = swapLines<Turn>({
  saysTake: (table) =>
    `When you would not knock, take the discard if in some slot it lowers your count by at least the figure for your worst card (${table}), and otherwise draw from the stock.`,
  saysPlace:
    "Put the card in the slot where it leaves the lowest count, but drop a card from the stock if no slot lowers your count.",
  totalWith: ({ layout, count, scorer, surplus }, slot, card) =>
    count - (scorer.gain(layout, slot, card) + (layout[slot] === HIDDEN ? surplus : 0)) / scorer.scale,
  totalDropping: ({ count }) => count,
  worst,
  from: [0, 3, 5, 7, 9],
  fillsLater: () => false,
});

function theirTurns({ view, rules }: Turn): number {
  return ((view.turn + 1) / rules.players) | 0;
}

const knock = decision<Turn>("knock", {
  blanks: {
    bar: {
      about: "the bar for a knock, by their turns",
      step: 1.5,
      bands: { from: [0, 2, 3, 4, 6], trend: -1, least: 0 },
    },
  },
  says: ({ table, rules }) =>
    `Your worst card is the most that any card with no match in its row or column counts (0 if there is none), and you knock, when you may, if your count plus your worst card is at most the bar for the turns that ${watched(rules)} has had in this round (${table.bar}).`,
  when: (turn) =>
    turn.view.mayKnock &&
    turn.count + worst(turn) <= turn.table.bar.at(theirTurns(turn)) + far.of(turn) + thrown.of(turn),
  move: () => KNOCK,
  instead: `knock on a true score of ${PLAIN_KNOCK} or less`,
  plainly: { when: ({ view, scorer, layout }) => view.mayKnock && scorer.score(layout) <= PLAIN_KNOCK },
});

const far = term<Turn>("far", {
  blanks: { far: { about: "added to the bar for each far card of theirs as dealt", step: 0.8 } },
  says: ({ n, rules }) =>
    `${shifting("the bar", n.far)} for each of ${watched(rules)}'s two far cards that they have not yet replaced.`,
  counts: ({ n, notes, view }) => n.far * notes.farAsDealt(view.opponents[0]),
  instead: "leave the bar as it is",
});

const thrown = term<Turn>("thrown", {
  blanks: {
    lowThrow: { about: "a discard of at most this many points is low", step: 1 },
    thrown: { about: "added to the bar if the discard is low", step: 1.5 },
  },
  says: ({ n }) =>
    `${shifting("the bar", n.thrown)} if the top discard is worth ${points(n.lowThrow)} or less.`,
  counts: ({ n, pointsOf, view }) => (pointsOf[view.topDiscard] <= n.lowThrow ? n.thrown : 0),
  instead: "leave the bar as it is",
});

const wait = decision<Turn>("wait", {
  blanks: { wait: { about: "least gain for which a knock gives way to a take", step: 0.7, min: 1 } },
  says: ({ n }) =>
    `Whenever you would knock, take the discard instead if in some slot it lowers your count by ${n.wait} or more.`,
  when: (turn) => knock.when(turn) && gain(turn) >= turn.n.wait,
  move: () => TAKE,
  instead: "knock all the same",
});

const first = ties(
  "Among slots that leave equal counts, fill the first in the order far left, far right, near left, near right.",
  "fill the last",
);

export const golf4Guide: GuidePart<GolfGame, Turn> = {
  version: 1,
  remember: (rules) =>
    `your own cards, how many turns ${watched(rules)} has had, and which of their far cards they have replaced`,
  lines: [unseen, knock, far, thrown, wait, take, place, first],
  asked: [place, wait, knock, take],
  notes: () => new OwnCards(),
  tools: (setup) => ({ ...golfTools(setup), surplus: 0 }),
  look(turn) {
    const { scorer, notes } = turn;
    turn.layout = notes.mine;
    turn.surplus = unseen.of(turn) * scorer.scale - scorer.worth(ALL_HIDDEN) / scorer.slots;
    turn.count = (scorer.worth(notes.mine) + faceDownIn(notes.mine) * turn.surplus) / scorer.scale;
  },
  show(turn, move) {
    const { view, layout, count, notes, table, rules } = turn;
    const [turns, asDealt] = [theirTurns(turn), notes.farAsDealt(view.opponents[0])];
    if (move !== KNOCK || turns < 2 || worst(turn) <= 0 || asDealt === 0) return undefined;
    return [
      `Your layout is ${layoutText(layout)}, far row first, and the top discard is ${formatCard(view.topDiscard)}. So far ${watched(rules)} has had ${turns} turns, and has replaced ${asDealt === 1 ? "one" : "neither"} of their far cards.`,
      `Your count plus your worst card is ${sumText([count, worst(turn)])}.`,
      `The bar, with what lines 3 and 4 add, is ${sumText([table.bar.at(turns), far.of(turn), thrown.of(turn)])}.`,
      `You are not above it, and the discard would lower your count by ${gain(turn) > 0 ? `only ${gain(turn)}` : "nothing"}. So knock.`,
    ];
  },
};
