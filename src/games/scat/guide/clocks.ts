// What Scat's strategy card asks a player to remember of the others.
import { suitOf } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { GuideNotes } from "../../../core/kit/guide.js";

const NO_SUIT = -1;
const HEEDS = ["round", "take", "discard"];

/** A person keeps the clock as one sum. Its terms are kept apart here, so that any card can read them. */
export class Clock {
  suit = NO_SUIT;
  turns = 0;
  takes = 0;
  /** Their discards in their own suit. */
  spares = 0;
}

/** A person keeps only the next player's. */
export class Clocks implements GuideNotes {
  readonly heeds = HEEDS;
  private bySeat: Clock[] = [];

  of(seat: number): Clock {
    this.bySeat[seat] ??= new Clock();
    return this.bySeat[seat];
  }

  observe({ kind, mine, actor, card }: GameEvent): void {
    if (kind === "round") this.bySeat = [];
    if (mine || (kind !== "take" && kind !== "discard")) return;
    const clock = this.of(actor);
    if (kind === "take") {
      clock.suit = suitOf(card);
      clock.takes++;
    } else {
      clock.turns++;
      if (suitOf(card) === clock.suit) clock.spares++;
    }
  }
}
