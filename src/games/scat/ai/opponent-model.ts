// What this round's turns say about an opponent's hand. It is an impression, so a limited memory does not erase it.
import { type Card, NO_CARD, SUITS, suitOf } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { Turn } from "../../duel/rules/history.js";
import { KNOCK, STAND, TAKE } from "../../duel/rules/moves.js";
import { scatPoints } from "../rules/scoring.js";

/** A lower card is let go whatever its suit, so it says little about the suit. */
const TELLING_POINTS = 7;

export class ScatOpponentModel {
  /** By suit: how many telling cards they have discarded or left lying, and the most points of any such card. */
  readonly timesLetGo = new Uint8Array(SUITS);
  readonly highestLetGo = new Uint8Array(SUITS);
  lastDiscard = NO_CARD;
  /** These three are points, or 0 for none. */
  discardBefore = 0;
  highestDiscard = 0;
  lastPassed = 0;
  takes = 0;
  turnsSinceTake = 0;
  stood = false;

  read(turns: readonly Turn[], seat: Seat): void {
    this.clear();
    for (let index = 0; index < turns.length; index++) {
      const { actor, move, top, discarded } = turns[index];
      if (actor !== seat || move === KNOCK) continue;
      this.stood = move === STAND;
      if (this.stood) break;
      if (move === TAKE) this.take();
      else this.pass(top);
      this.discard(discarded);
    }
  }

  private clear(): void {
    for (let suit = 0; suit < SUITS; suit++) this.timesLetGo[suit] = this.highestLetGo[suit] = 0;
    this.lastDiscard = NO_CARD;
    this.stood = false;
    this.discardBefore = this.highestDiscard = this.lastPassed = this.takes = this.turnsSinceTake = 0;
  }

  private pass(top: Card): void {
    this.lastPassed = scatPoints(top);
    this.turnsSinceTake++;
    this.letGo(top);
  }

  private take(): void {
    this.takes++;
    this.turnsSinceTake = this.lastPassed = 0;
  }

  private discard(card: Card): void {
    this.discardBefore = this.lastDiscard === NO_CARD ? 0 : scatPoints(this.lastDiscard);
    this.highestDiscard = Math.max(this.highestDiscard, scatPoints(card));
    this.lastDiscard = card;
    this.letGo(card);
  }

  private letGo(card: Card): void {
    const suit = suitOf(card);
    if (scatPoints(card) >= TELLING_POINTS) this.timesLetGo[suit]++;
    this.highestLetGo[suit] = Math.max(this.highestLetGo[suit], scatPoints(card));
  }
}
