import type { Card } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { DuelPosition } from "../../duel/rules/position.js";
import { DuelView, describeTable } from "../../duel/rules/view.js";

export class ScatView extends DuelView {
  /** By rank and then by suit. It has four cards, the one drawn among them, while `mustDiscard`, and none once the seat is out. */
  readonly hand: readonly Card[] = [];
  readonly mustDiscard: boolean = false;
}

export interface ScatHabits {
  /** The lowest hand that an opponent has knocked on in earlier rounds, or 0. */
  readonly lowestKnock: number;
}

/** `mine` is the hand without the card drawn. All hands are in order, with unknown cards last. */
export interface ScatPosition extends DuelPosition<ScatHabits>, ScatView {}

export function describeScatView(view: ScatView): Json {
  return describeTable(view, { hand: view.hand.map(formatCard) });
}
