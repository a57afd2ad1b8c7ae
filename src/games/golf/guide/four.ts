// The strategy card of four-card Golf: a count for the layout, a table for the discard and a table for the knock.
import { Row, shifting, sumText } from "../../../ai/guide/row.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideLine, GuideNotes, GuidePart, GuideReader } from "../../../core/kit/guide.js";
import { formatCard } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import { FIRST_NEAR_SLOT } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { GolfReader, layoutText, NEVER, takeRow } from "./turn.js";

const TAKE_AT = takeRow([0, 3, 5, 7, 9], [1, 2, 3, 5, 7]);
const BAR = new Row("bar", {
  about: "the bar for a knock, by their turns",
  from: [0, 2, 3, 4, 6],
  starts: [13, 6, 4, 3, 3],
  step: 1.5,
  trend: -1,
  least: 0,
});

const LINES: readonly GuideLine[] = [
  {
    name: "count",
    blanks: {
      unseen: { about: "what a card not seen counts", start: 11, step: 0.8 },
      unseenLast: { about: "the same, after their knock", start: 6, step: 1 },
    },
    write: (n) =>
      `Your count is your layout's score, with each card that you have not seen pairing with nothing and counting ${points(n.unseen)} (${points(n.unseenLast)} once the opponent has knocked).`,
    instead: "count such a card at the deck's mean",
  },
  {
    name: "knock",
    blanks: BAR.blanks,
    write: (n) =>
      `Your worst card is the most that any card with no match in its row or column counts (0 if there is none), and you knock, when you may, if your count plus your worst card is at most the bar for the turns that the opponent has had in this round (${BAR.write(n)}).`,
    instead: "never knock",
    dropped: BAR.all(-NEVER),
  },
  {
    name: "far",
    blanks: { far: { about: "added to the bar for each far card of theirs as dealt", start: 3, step: 0.8 } },
    write: (n) =>
      `${shifting("the bar", n.far)} for each of the opponent's two far cards that they have not yet replaced.`,
    instead: "leave the bar as it is",
    dropped: { far: 0 },
  },
  {
    name: "thrown",
    blanks: {
      lowThrow: { about: "a discard of at most this many points is low", start: 5, step: 1 },
      thrown: { about: "added to the bar if the discard is low", start: -5, step: 1.5 },
    },
    write: (n) =>
      `${shifting("the bar", n.thrown)} if the top discard is worth ${points(n.lowThrow)} or less.`,
    instead: "leave the bar as it is",
    dropped: { thrown: 0 },
  },
  {
    name: "wait",
    blanks: {
      wait: { about: "least gain for which a knock gives way to a take", start: 1, step: 0.7, min: 1 },
    },
    write: (n) =>
      `Whenever you would knock, take the discard instead if in some slot it lowers your count by ${n.wait} or more.`,
    instead: "knock all the same",
    dropped: { wait: NEVER },
  },
  {
    name: "take",
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `When you would not knock, take the discard if in some slot it lowers your count by at least the figure for your worst card (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
    instead: "draw from the stock",
    dropped: TAKE_AT.all(NEVER),
  },
  {
    name: "place",
    write: () =>
      "Put the card in the slot where it leaves the lowest count, but drop a card from the stock if no slot lowers your count.",
    instead: "put or drop it at random",
  },
  {
    name: "ties",
    write: () =>
      "Among slots that leave equal counts, fill the first in the order far left, far right, near left, near right.",
    instead: "fill the last, even for no gain",
  },
];

const HEEDS = ["round", "peek", "put"];

class OwnCards implements GuideNotes {
  readonly heeds = HEEDS;
  readonly mine: Card[] = [HIDDEN, HIDDEN, HIDDEN, HIDDEN];
  /** A bit for each of the opponent's slots that they have filled. */
  private filled = 0;

  /** How many of the opponent's far cards lie as they were dealt. */
  get farAsDealt(): number {
    return FIRST_NEAR_SLOT - (this.filled & 1) - ((this.filled >> 1) & 1);
  }

  observe({ kind, mine, slot, card }: GameEvent): void {
    if (kind === "round") {
      this.mine.fill(HIDDEN);
      this.filled = 0;
    } else if (mine && (kind === "peek" || kind === "put")) this.mine[slot] = card;
    else if (kind === "put") this.filled |= 1 << slot;
  }
}

function unseenIn(layout: readonly Card[]): number {
  let unseen = 0;
  for (const card of layout) if (card === HIDDEN) unseen++;
  return unseen;
}

function theirTurns({ turn }: GolfView): number {
  return (turn + 1) >> 1;
}

class Reader extends GolfReader implements GuideReader<GolfView, OwnCards> {
  private readonly takeAt = TAKE_AT.lookup(this.numbers);
  private readonly barAt = BAR.lookup(this.numbers);
  /** What the scorer, in its own units, gives a hidden card. */
  private readonly hiddenWorth = this.scorer.worth([HIDDEN, HIDDEN, HIDDEN, HIDDEN]) / this.scorer.slots;
  /** In this turn: what a card not seen counts, and the layout's count. */
  private unseen = 0;
  private count = 0;

  choose(view: GolfView, legal: readonly Move[], notes: OwnCards): Move | undefined {
    const { mine } = notes;
    this.look(view, mine);
    if (view.phase === "place") return this.place(mine, view);
    const gain = this.count - this.bestSwap(mine, view.topDiscard);
    const worst = this.worst(mine);
    if (
      view.mayKnock &&
      this.count + worst <= this.barAt(theirTurns(view)) + this.far(notes) + this.thrown(view)
    )
      return gain >= this.numbers.wait ? TAKE : KNOCK;
    return gain >= this.takeAt(worst) ? TAKE : legal[0];
  }

  show(view: GolfView, legal: readonly Move[], notes: OwnCards): string[] | undefined {
    const { mine } = notes;
    if (!view.mayKnock || theirTurns(view) < 2) return undefined;
    if (this.choose(view, legal, notes) !== KNOCK) return undefined;
    const worst = this.worst(mine);
    if (worst <= 0 || notes.farAsDealt === 0) return undefined;
    const gain = this.count - this.bestSwap(mine, view.topDiscard);
    const bar = [this.barAt(theirTurns(view)), this.far(notes), this.thrown(view)];
    return [
      `Your layout is ${layoutText(mine)}, far row first, and the top discard is ${formatCard(view.topDiscard)}. The opponent has had ${theirTurns(view)} turns, and has replaced ${notes.farAsDealt === 1 ? "one" : "neither"} of their far cards.`,
      `Your count plus your worst card is ${sumText([this.count, worst])}.`,
      `The bar, with what lines 3 and 4 add, is ${sumText(bar)}.`,
      `You are not above it, and the discard would lower your count by ${gain > 0 ? `only ${gain}` : "nothing"}. So knock.`,
    ];
  }

  protected totalWith(layout: readonly Card[], slot: number, card: Card): number {
    const { scorer } = this;
    const gain = scorer.gain(layout, slot, card);
    if (layout[slot] !== HIDDEN) return this.count - gain / scorer.scale;
    return this.count - this.unseen - (gain - this.hiddenWorth) / scorer.scale;
  }

  protected totalDropping(): number {
    return this.count;
  }

  private look({ lastTurn }: GolfView, layout: readonly Card[]): void {
    const { numbers, scorer } = this;
    const unseen = unseenIn(layout);
    this.unseen =
      this.without === "count" ? this.points[HIDDEN] : lastTurn ? numbers.unseenLast : numbers.unseen;
    this.count = (scorer.worth(layout) - unseen * this.hiddenWorth) / scorer.scale + unseen * this.unseen;
  }

  /** Slots whose numbers differ in one bit are neighbours. */
  private worst(layout: readonly Card[]): number {
    let worst = -NEVER;
    for (let slot = 0; slot < layout.length; slot++) {
      const card = layout[slot];
      if (this.scorer.alike(card, layout[slot ^ 1]) || this.scorer.alike(card, layout[slot ^ 2])) continue;
      worst = Math.max(worst, card === HIDDEN ? this.unseen : this.points[card]);
    }
    return worst === -NEVER ? 0 : worst;
  }

  private far({ farAsDealt }: OwnCards): number {
    return this.numbers.far * farAsDealt;
  }

  private thrown({ topDiscard }: GolfView): number {
    return this.points[topDiscard] <= this.numbers.lowThrow ? this.numbers.thrown : 0;
  }
}

export const golf4Guide: GuidePart<GolfGame, OwnCards> = {
  version: 1,
  remember:
    "your own cards, how many turns the opponent has had, and which of their far cards they have replaced",
  lines: LINES,
  notes: () => new OwnCards(),
  readers({ game, rules }) {
    const scorer = new GolfScorer(game.slots, rules);
    return (numbers, without) => new Reader(scorer, rules, numbers, without);
  },
};
