// The strategy card of four-card Golf: a count for the layout, a table for the discard and a table for the knock.
import { anyOpponent, NEVER, Row, shifting, sumText, watched } from "../../../ai/guide/row.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move, Seat } from "../../../core/game.js";
import type { GuideLine, GuideNotes, GuidePart } from "../../../core/kit/guide.js";
import { formatCard } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import { FIRST_NEAR_SLOT, type GolfRules } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { faceDownIn, GolfCount, layoutText, PLACING, TAKING, takeRow } from "./turn.js";

const TAKE_AT = takeRow([0, 3, 5, 7, 9]);
const BAR = new Row("bar", {
  about: "the bar for a knock, by their turns",
  from: [0, 2, 3, 4, 6],
  step: 1.5,
  trend: -1,
  least: 0,
});

/** A plain player knocks on this score. */
const PLAIN_KNOCK = 4;

const HEEDS = ["round", "peek", "put"];

class OwnCards implements GuideNotes {
  readonly heeds = HEEDS;
  readonly mine: Card[] = [HIDDEN, HIDDEN, HIDDEN, HIDDEN];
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

class Count extends GolfCount {
  private readonly barAt = BAR.lookup(this.numbers);
  /** What the scorer, in its own units, gives a hidden card. */
  private readonly hiddenWorth = this.scorer.worth([HIDDEN, HIDDEN, HIDDEN, HIDDEN]) / this.scorer.slots;
  /** In this turn: what a card not seen counts, and the next player's turns and far cards as dealt. */
  private unseen = 0;
  private theirTurns = 0;
  private farAsDealt = 0;

  look(view: GolfView, _legal: readonly Move[], notes: OwnCards): void {
    const { numbers, scorer } = this;
    const unseen = faceDownIn(notes.mine);
    this.view = view;
    this.layout = notes.mine;
    this.theirTurns = ((view.turn + 1) / this.rules.players) | 0;
    this.farAsDealt = notes.farAsDealt(view.opponents[0]);
    this.unseen =
      this.without === "count" ? this.points[HIDDEN] : view.lastTurn ? numbers.unseenLast : numbers.unseen;
    this.count = (scorer.worth(notes.mine) - unseen * this.hiddenWorth) / scorer.scale + unseen * this.unseen;
  }

  show(move: Move): string[] | undefined {
    const { theirTurns, farAsDealt } = this;
    if (move !== KNOCK || theirTurns < 2 || this.worst() <= 0 || farAsDealt === 0) return undefined;
    const gain = this.gain();
    return [
      `Your layout is ${layoutText(this.layout)}, far row first, and the top discard is ${formatCard(this.view.topDiscard)}. So far ${watched(this.rules)} has had ${theirTurns} turns, and has replaced ${farAsDealt === 1 ? "one" : "neither"} of their far cards.`,
      `Your count plus your worst card is ${sumText([this.count, this.worst()])}.`,
      `The bar, with what lines 3 and 4 add, is ${sumText([this.barAt(theirTurns), this.far(), this.thrown()])}.`,
      `You are not above it, and the discard would lower your count by ${gain > 0 ? `only ${gain}` : "nothing"}. So knock.`,
    ];
  }

  isAtBar(): boolean {
    return (
      this.view.mayKnock &&
      this.count + this.worst() <= this.barAt(this.theirTurns) + this.far() + this.thrown()
    );
  }

  knockIf(wouldKnock: boolean): Move | undefined {
    if (!wouldKnock) return undefined;
    return this.gain() >= this.numbers.wait ? TAKE : KNOCK;
  }

  /** Slots whose numbers differ in one bit are neighbours. */
  worst(): number {
    const { layout } = this;
    let worst = -NEVER;
    for (let slot = 0; slot < layout.length; slot++) {
      const card = layout[slot];
      if (this.scorer.alike(card, layout[slot ^ 1]) || this.scorer.alike(card, layout[slot ^ 2])) continue;
      worst = Math.max(worst, card === HIDDEN ? this.unseen : this.points[card]);
    }
    return worst === -NEVER ? 0 : worst;
  }

  protected totalWith(slot: number, card: Card): number {
    const { scorer, layout } = this;
    const gain = scorer.gain(layout, slot, card);
    if (layout[slot] !== HIDDEN) return this.count - gain / scorer.scale;
    return this.count - this.unseen - (gain - this.hiddenWorth) / scorer.scale;
  }

  protected totalDropping(): number {
    return this.count;
  }

  private far(): number {
    return this.numbers.far * this.farAsDealt;
  }

  private thrown(): number {
    return this.points[this.view.topDiscard] <= this.numbers.lowThrow ? this.numbers.thrown : 0;
  }
}

const LINES: readonly GuideLine<GolfRules, Count>[] = [
  {
    name: "count",
    blanks: {
      unseen: { about: "what a card not seen counts", step: 0.8 },
      unseenLast: { about: "the same, after their knock", step: 1 },
    },
    write: (n, rules) =>
      `Your count is your layout's score, with each card that you have not seen pairing with nothing and counting ${points(n.unseen)} (${points(n.unseenLast)} once ${anyOpponent(rules)} has knocked).`,
    instead: "count such a card at the deck's mean",
  },
  {
    name: "knock",
    blanks: BAR.blanks,
    write: (n, rules) =>
      `Your worst card is the most that any card with no match in its row or column counts (0 if there is none), and you knock, when you may, if your count plus your worst card is at most the bar for the turns that ${watched(rules)} has had in this round (${BAR.write(n)}).`,
    decide: (count) => count.knockIf(count.isAtBar()),
    instead: `knock on a true score of ${PLAIN_KNOCK} or less`,
    plainly: (count) => count.knockIf(count.view.mayKnock && count.scorer.score(count.layout) <= PLAIN_KNOCK),
  },
  {
    name: "far",
    blanks: { far: { about: "added to the bar for each far card of theirs as dealt", step: 0.8 } },
    write: (n, rules) =>
      `${shifting("the bar", n.far)} for each of ${watched(rules)}'s two far cards that they have not yet replaced.`,
    instead: "leave the bar as it is",
    dropped: { far: 0 },
  },
  {
    name: "thrown",
    blanks: {
      lowThrow: { about: "a discard of at most this many points is low", step: 1 },
      thrown: { about: "added to the bar if the discard is low", step: 1.5 },
    },
    write: (n) =>
      `${shifting("the bar", n.thrown)} if the top discard is worth ${points(n.lowThrow)} or less.`,
    instead: "leave the bar as it is",
    dropped: { thrown: 0 },
  },
  {
    name: "wait",
    blanks: { wait: { about: "least gain for which a knock gives way to a take", step: 0.7, min: 1 } },
    write: (n) =>
      `Whenever you would knock, take the discard instead if in some slot it lowers your count by ${n.wait} or more.`,
    instead: "knock all the same",
    dropped: { wait: NEVER },
  },
  {
    ...TAKING,
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `When you would not knock, take the discard if in some slot it lowers your count by at least the figure for your worst card (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
  },
  {
    ...PLACING,
    write: () =>
      "Put the card in the slot where it leaves the lowest count, but drop a card from the stock if no slot lowers your count.",
  },
  {
    name: "ties",
    write: () =>
      "Among slots that leave equal counts, fill the first in the order far left, far right, near left, near right.",
    instead: "fill the last",
  },
];

export const golf4Guide: GuidePart<GolfGame, OwnCards, Count> = {
  version: 1,
  remember: (rules) =>
    `your own cards, how many turns ${watched(rules)} has had, and which of their far cards they have replaced`,
  lines: LINES,
  asked: ["place", "knock", "take"],
  notes: () => new OwnCards(),
  counts({ game, rules }) {
    const scorer = new GolfScorer(game.slots, rules);
    return (numbers, without) => new Count(scorer, rules, numbers, TAKE_AT, without);
  },
};
