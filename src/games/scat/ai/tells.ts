// What the opponent's play in Scat gives away. It is an impression, so a limited memory does not erase it.
import { type Card, NO_CARD, SUITS, suitOf } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import { handValue, type ScatRules, scatPoints, THIRTY_ONE } from "../rules/rules.js";

/** A lower card is let go whatever its suit, so it says little about the suit. */
const TELLING_POINTS = 7;

export class ScatTells {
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

  /** The lowest hand that they knocked on in earlier rounds, or 0. */
  lowestKnock = 0;
  private theyKnocked = false;
  private top = NO_CARD;
  private readonly shown: Card[] = [];

  constructor(private readonly rules: ScatRules) {}

  reset(): void {
    this.lowestKnock = 0;
  }

  observe({ kind, mine, card }: GameEvent): void {
    if (kind === "round") this.deal();
    else if (kind === "upcard" || (kind === "discard" && mine)) this.top = card;
    else if (mine) return;
    else if (kind === "stock") this.pass();
    else if (kind === "take") this.take();
    else if (kind === "discard") this.discard(card);
    else if (kind === "knock") this.theyKnocked = true;
    else if (kind === "reveal") this.shown.push(card);
    else if (kind === "score" && this.theyKnocked) {
      this.lowestKnock = Math.min(this.lowestKnock || THIRTY_ONE, handValue(this.shown, this.rules));
    }
  }

  private deal(): void {
    for (let suit = 0; suit < SUITS; suit++) this.timesLetGo[suit] = this.highestLetGo[suit] = 0;
    this.lastDiscard = NO_CARD;
    this.discardBefore = this.highestDiscard = this.lastPassed = this.takes = this.turnsSinceTake = 0;
    this.theyKnocked = false;
    while (this.shown.length > 0) this.shown.pop();
  }

  private pass(): void {
    this.lastPassed = scatPoints(this.top);
    this.turnsSinceTake++;
    this.letGo(this.top);
  }

  private take(): void {
    this.takes++;
    this.turnsSinceTake = this.lastPassed = 0;
  }

  private discard(card: Card): void {
    this.discardBefore = this.lastDiscard === NO_CARD ? 0 : scatPoints(this.lastDiscard);
    this.highestDiscard = Math.max(this.highestDiscard, scatPoints(card));
    this.lastDiscard = this.top = card;
    this.letGo(card);
  }

  private letGo(card: Card): void {
    const suit = suitOf(card);
    if (scatPoints(card) >= TELLING_POINTS) this.timesLetGo[suit]++;
    this.highestLetGo[suit] = Math.max(this.highestLetGo[suit], scatPoints(card));
  }
}
