import { type Card, HIDDEN } from "../../../core/cards.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import { lineOf, PAIRED } from "./features.js";
import type { GolfOdds } from "./odds.js";

/** A layout as the network sees it. */
export class LayoutFeatures {
  /** By slot. A card that is cancelled by a pair is `PAIRED`. */
  readonly levels = new Uint8Array(2 * COLUMNS_OF_SIX);
  /** The points that the next card is expected to save by making a pair, times the number of unseen cards. */
  prospects = 0;
  faceDown = 0;

  constructor(
    private readonly odds: GolfOdds,
    private readonly levelOf: Uint8Array,
  ) {}

  trace(layout: readonly Card[]): void {
    this.faceDown = 0;
    for (let slot = 0; slot < layout.length; slot++) this.faceDown += +(layout[slot] === HIDDEN);
    if (layout.length === 4) {
      this.traceSquare(layout[0], layout[1], layout[2], layout[3]);
      return;
    }
    this.prospects = 0;
    for (let column = 0; column < COLUMNS_OF_SIX; column++) {
      const top = layout[column];
      const bottom = layout[column + COLUMNS_OF_SIX];
      const paired = this.odds.scorer.alike(top, bottom);
      this.levels[column] = paired ? PAIRED : this.levelOf[top];
      this.levels[column + COLUMNS_OF_SIX] = paired ? PAIRED : this.levelOf[bottom];
      if (!paired) this.prospects += this.prospectsOf(top, bottom);
    }
  }

  /** Four cards in slot order. It leaves `faceDown` as it was. */
  traceSquare(a: Card, b: Card, c: Card, d: Card): void {
    const { levels, levelOf } = this;
    const { scorer } = this.odds;
    const far = scorer.alike(a, b);
    const near = scorer.alike(c, d);
    const left = scorer.alike(a, c);
    const right = scorer.alike(b, d);
    levels[0] = far || left ? PAIRED : levelOf[a];
    levels[1] = far || right ? PAIRED : levelOf[b];
    levels[2] = near || left ? PAIRED : levelOf[c];
    levels[3] = near || right ? PAIRED : levelOf[d];
    const rows = left || right ? 0 : (far ? 0 : this.prospectsOf(a, b)) + (near ? 0 : this.prospectsOf(c, d));
    const columns =
      far || near ? 0 : (left ? 0 : this.prospectsOf(a, c)) + (right ? 0 : this.prospectsOf(b, d));
    this.prospects = rows + columns;
  }

  /** The feature, within its group, of two slots that can pair. */
  line(one: number, other: number): number {
    return lineOf(this.levels[one], this.levels[other]);
  }

  /** What two neighbours that are no pair add to `prospects`. */
  prospectsOf(one: Card, other: Card): number {
    const { odds } = this;
    const points = odds.points(one) + odds.points(other);
    return points > 0 ? points * (odds.copies(one) + odds.copies(other)) : 0;
  }
}
