// What the strategy cards of both kinds of Golf share: count the layout, and make the swap that leaves it lowest.
import { Row } from "../../../ai/guide/row.js";
import { CARD_CODES, type Card, HIDDEN, JOKER } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideNumbers } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { DROP, put } from "../../duel/rules/moves.js";
import { type GolfScorer, golfPoints } from "../rules/scorer.js";
import type { GolfRules } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";

/** A figure that no count reaches, for a line that is dropped. */
export const NEVER = 9999;

/** The least gain for which the discard is taken, by the layout's worst card. */
export function takeRow(from: readonly number[], starts: readonly number[]): Row {
  return new Row("take", {
    about: "least gain to take, by the worst card",
    from,
    starts,
    step: 0.6,
    min: 1,
    trend: 1,
  });
}

/** A layout as two rows, such as "?? 5C / KH 2D". */
export function layoutText(layout: readonly Card[]): string {
  const half = layout.length / 2;
  return `${formatCards(layout.slice(0, half))} / ${formatCards(layout.slice(half))}`;
}

export abstract class GolfReader {
  /** By card. A hidden one has the deck's mean, rounded. */
  protected readonly points: Int32Array;
  /** The slot of the swap that `bestSwap` last found. */
  protected slot = NO_SLOT;

  constructor(
    protected readonly scorer: GolfScorer,
    rules: GolfRules,
    protected readonly numbers: GuideNumbers,
    protected readonly without?: string,
  ) {
    const mean = Math.round(scorer.score(new Array(scorer.slots).fill(HIDDEN)) / scorer.slots);
    this.points = Int32Array.from({ length: CARD_CODES }, (_, card) =>
      card <= JOKER ? golfPoints(card, rules) : mean,
    );
  }

  /** What the card counts for the layout, with `card` in `slot`. */
  protected abstract totalWith(layout: readonly Card[], slot: number, card: Card): number;
  /** What it counts for the layout as it is, with `card` dropped. */
  protected abstract totalDropping(layout: readonly Card[], card: Card): number;

  /** Of two slots with equal totals, the one with the greater rank is filled, and then the first. */
  protected rank(_layout: readonly Card[], _slot: number): number {
    return 0;
  }

  /** The lowest total with `card` in any slot. */
  protected bestSwap(layout: readonly Card[], card: Card): number {
    let best = Number.POSITIVE_INFINITY;
    for (let slot = 0; slot < layout.length; slot++) {
      const total = this.totalWith(layout, slot, card);
      if (total > best || (total === best && !this.winsTie(layout, slot))) continue;
      best = total;
      this.slot = slot;
    }
    return best;
  }

  protected place(layout: readonly Card[], { drawn, took }: GolfView): Move | undefined {
    if (this.without === "place") return undefined;
    const best = this.bestSwap(layout, drawn);
    if (took) return put(this.slot);
    const dropping = this.totalDropping(layout, drawn);
    return best < dropping || (best === dropping && this.without === "ties") ? put(this.slot) : DROP;
  }

  /** The working for a card that was drawn from the stock. */
  protected showPlace(layout: readonly Card[], view: GolfView): string[] {
    const totals = layout.map((_, slot) => points(this.totalWith(layout, slot, view.drawn)));
    const dropping = points(this.totalDropping(layout, view.drawn));
    const isDropped = this.place(layout, view) === DROP;
    return [
      `You draw ${formatCard(view.drawn)}. In slots 1 to ${layout.length} it would leave ${totals.join(", ")}, and dropping it leaves ${dropping}.`,
      isDropped ? "So drop it." : `So put it in slot ${this.slot + 1}.`,
    ];
  }

  private winsTie(layout: readonly Card[], slot: number): boolean {
    return this.without === "ties" || this.rank(layout, slot) > this.rank(layout, this.slot);
  }
}
