import type { Card } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { type DuelView, describePiles } from "../../duel/rules/view.js";

export interface GolfView extends DuelView {
  /** `flip` one of the opening cards, `draw` a card (or knock), or `place` the card drawn. */
  readonly phase: "flip" | "draw" | "place";
  /**
   * The layouts in slot order. A face-down card is `HIDDEN`, even one that this seat has seen. These arrays
   * follow the table from move to move, so copy one before trying a card in it.
   */
  readonly mine: readonly Card[];
  readonly theirs: readonly Card[];
}

export function describeGolfView(view: GolfView): Json {
  return {
    ...view,
    ...describePiles(view),
    mine: view.mine.map(formatCard),
    theirs: view.theirs.map(formatCard),
  };
}
