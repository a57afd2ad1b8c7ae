import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { DuelPosition } from "../../duel/rules/position.js";
import { DuelView, describeTable } from "../../duel/rules/view.js";
import { OPENING_FLIPS } from "./switches.js";

export class GolfView extends DuelView {
  /** `flip` a card before play (or after a drop, under `flipOnDrop`), `draw` a card (or knock), or `place` the card drawn. */
  readonly phase: "flip" | "draw" | "place" = "draw";
  /** The next player's: the first of `others`. */
  readonly theirs: readonly Card[];

  constructor(
    /**
     * The layouts in slot order. A face-down card is `HIDDEN`, even one that this seat has seen. These arrays
     * follow the table from move to move, so copy one before trying a card in it.
     */
    readonly mine: readonly Card[],
    /** The layouts of `opponents`. */
    readonly others: readonly (readonly Card[])[],
  ) {
    super();
    this.theirs = others[0];
  }
}

/** How the earlier rounds went in which an opponent was the one to go out. */
export interface GolfHabits {
  readonly timesOut: number;
  /** Their points in those rounds, in all. */
  readonly pointsWhenOut: number;
  /** Their points less mine in those rounds, in all. */
  readonly marginWhenOut: number;
}

/** Unlike a view's, its layouts have the face-down cards that the seat has seen. */
export interface GolfPosition extends DuelPosition<GolfHabits> {
  readonly phase: GolfView["phase"];
  /** Whether the flip to be made follows a drop. */
  readonly dropped: boolean;
}

export function isHidden(card: Card): boolean {
  return card === HIDDEN;
}

export function openingFlipsLeft(layout: readonly Card[]): number {
  let left = OPENING_FLIPS;
  for (let slot = 0; slot < layout.length; slot++) if (layout[slot] !== HIDDEN) left--;
  return left;
}

/** How many of the players just before this seat have made their opening flips. */
export function openedBefore(others: readonly (readonly Card[])[]): number {
  let opened = 0;
  while (opened < others.length && !others[others.length - 1 - opened].every(isHidden)) opened++;
  return opened;
}

export function describeGolfView(view: GolfView): Json {
  return describeTable(view, {
    mine: view.mine.map(formatCard),
    theirs: view.theirs.map(formatCard),
    others: view.others.map((layout) => layout.map(formatCard)),
  });
}
