import type { Card } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { type DuelView, describePiles } from "../../duel/rules/view.js";

export interface ScatView extends DuelView {
  /** By rank and then by suit. It has four cards, the one drawn among them, while `mustDiscard`. */
  readonly hand: readonly Card[];
  readonly mustDiscard: boolean;
}

export function describeScatView(view: ScatView): Json {
  return { ...view, ...describePiles(view), hand: view.hand.map(formatCard) };
}
