import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { DuelPosition } from "../../duel/rules/position.js";
import { type DuelView, describePiles } from "../../duel/rules/view.js";
import { OPENING_FLIPS } from "./switches.js";

export interface GolfView extends DuelView {
  /** `flip` a card before play (or after a drop, under `flipOnDrop`), `draw` a card (or knock), or `place` the card drawn. */
  readonly phase: "flip" | "draw" | "place";
  /**
   * The layouts in slot order. A face-down card is `HIDDEN`, even one that this seat has seen. These arrays
   * follow the table from move to move, so copy one before trying a card in it.
   */
  readonly mine: readonly Card[];
  readonly theirs: readonly Card[];
}

/** How the opponent's earlier rounds went when they were the one to go out. */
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

export function describeGolfView(view: GolfView): Json {
  return {
    ...view,
    ...describePiles(view),
    mine: view.mine.map(formatCard),
    theirs: view.theirs.map(formatCard),
  };
}
