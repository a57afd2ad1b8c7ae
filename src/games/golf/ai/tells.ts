// What the opponent's play in Golf gives away. It is an impression and names no card, so a limited memory does
// not erase it.

import { HIDDEN } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import { FIRST_NEAR_SLOT } from "../rules/rules.js";
import { UNKNOWN } from "./features.js";

/** How the card in one of the opponent's four slots got there. */
const NEVER_SEEN = 0;
const DEALT_NEAR = 1;
const PUT_BLIND = 2;
const PUT_KNOWINGLY = 3;
const SQUARE = 4;

export class GolfTells {
  readonly origin = new Uint8Array(SQUARE);
  /** The lowest level that the opponent has let go while keeping this card. It is probably no higher. */
  readonly ceiling = new Uint8Array(SQUARE);
  /** The opponent's turns for which the card has stayed. */
  readonly age = new Uint16Array(SQUARE);
  lowestDropped = UNKNOWN;
  lowestPassed = UNKNOWN;

  /** The opponent's earlier rounds: all of them, and those in which they went out. */
  rounds = 0;
  points = 0;
  timesOut = 0;
  pointsWhenOut = 0;
  /** Their points less mine, in the rounds in which they went out. */
  marginWhenOut = 0;
  private theyWentOut = false;
  private top = HIDDEN;

  constructor(
    private readonly levelOf: Uint8Array,
    private readonly faceDown: boolean,
  ) {}

  reset(): void {
    this.rounds = this.points = this.timesOut = this.pointsWhenOut = this.marginWhenOut = 0;
  }

  observe({ kind, mine, card, slot, replaced, points }: GameEvent): void {
    if (kind === "score") this.score(mine, points);
    else if (kind === "round") this.deal();
    else if (kind === "upcard") this.top = card;
    else if (kind === "knock") this.theyWentOut = !mine;
    else if (kind === "stock" && !mine)
      this.lowestPassed = Math.min(this.lowestPassed, this.levelOf[this.top]);
    else if (kind === "put" || kind === "discard") {
      this.top = kind === "put" ? replaced : card;
      if (!this.faceDown) this.theyWentOut = !mine;
      else if (!mine && kind === "put") this.put(slot);
      else if (!mine) this.drop();
    }
  }

  private deal(): void {
    for (let slot = 0; slot < SQUARE; slot++)
      this.place(slot, slot < FIRST_NEAR_SLOT ? NEVER_SEEN : DEALT_NEAR);
    this.lowestDropped = this.lowestPassed = UNKNOWN;
    this.theyWentOut = false;
  }

  private score(mine: boolean, points: number): void {
    if (this.theyWentOut) this.marginWhenOut += mine ? -points : points;
    if (mine) return;
    this.rounds++;
    this.points += points;
    if (!this.theyWentOut) return;
    this.timesOut++;
    this.pointsWhenOut += points;
  }

  private put(slot: number): void {
    const blind = this.origin[slot] === NEVER_SEEN;
    this.place(slot, blind ? PUT_BLIND : PUT_KNOWINGLY);
    this.endTurn(blind ? UNKNOWN : this.levelOf[this.top]);
  }

  private drop(): void {
    this.lowestDropped = Math.min(this.lowestDropped, this.levelOf[this.top]);
    this.endTurn(this.levelOf[this.top]);
  }

  private place(slot: number, origin: number): void {
    this.origin[slot] = origin;
    this.ceiling[slot] = UNKNOWN;
    this.age[slot] = 0;
  }

  private endTurn(letGo: number): void {
    for (let slot = 0; slot < SQUARE; slot++) {
      if (this.origin[slot] === NEVER_SEEN) continue;
      this.ceiling[slot] = Math.min(this.ceiling[slot], letGo);
      this.age[slot]++;
    }
  }
}
