// What this round's turns say about an opponent's face-down cards in four-card Golf. It is an impression and names
// no card, so a limited memory does not erase it.
import { NO_SLOT } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import type { Turn } from "../../duel/rules/history.js";
import { KNOCK, STOCK } from "../../duel/rules/moves.js";
import { FIRST_NEAR_SLOT } from "../rules/switches.js";
import { UNKNOWN } from "./features.js";

/** How the card in one of the opponent's four slots got there. */
export const NEVER_SEEN = 0;
const DEALT_NEAR = 1;
const PUT_BLIND = 2;
const PUT_KNOWINGLY = 3;
export const ORIGINS = 4;
const SQUARE = 4;

export class GolfOpponentModel {
  readonly origin = new Uint8Array(SQUARE);
  /** The lowest level that the opponent has let go while keeping this card. It is probably no higher. */
  readonly ceiling = new Uint8Array(SQUARE);
  /** The opponent's turns for which the card has stayed. */
  readonly age = new Uint16Array(SQUARE);
  lowestDropped = UNKNOWN;
  lowestPassed = UNKNOWN;
  /** Of the cards that they dropped or knowingly replaced. */
  lowestLetGo = UNKNOWN;
  lastLetGo = UNKNOWN;

  constructor(private readonly levelOf: Uint8Array) {}

  read(turns: readonly Turn[], seat: Seat): void {
    const { levelOf } = this;
    for (let slot = 0; slot < SQUARE; slot++)
      this.place(slot, slot < FIRST_NEAR_SLOT ? NEVER_SEEN : DEALT_NEAR);
    this.lowestDropped = this.lowestPassed = this.lowestLetGo = this.lastLetGo = UNKNOWN;
    for (let index = 0; index < turns.length; index++) {
      const { actor, move, top, slot, discarded } = turns[index];
      if (actor !== seat || move === KNOCK) continue;
      if (move === STOCK) this.lowestPassed = Math.min(this.lowestPassed, levelOf[top]);
      const blind = slot !== NO_SLOT && this.origin[slot] === NEVER_SEEN;
      if (slot === NO_SLOT) this.lowestDropped = Math.min(this.lowestDropped, levelOf[discarded]);
      else this.place(slot, blind ? PUT_BLIND : PUT_KNOWINGLY);
      this.endTurn(blind ? UNKNOWN : levelOf[discarded]);
    }
  }

  private place(slot: number, origin: number): void {
    this.origin[slot] = origin;
    this.ceiling[slot] = UNKNOWN;
    this.age[slot] = 0;
  }

  private endTurn(letGo: number): void {
    this.lastLetGo = letGo;
    this.lowestLetGo = Math.min(this.lowestLetGo, letGo);
    for (let slot = 0; slot < SQUARE; slot++) {
      if (this.origin[slot] === NEVER_SEEN) continue;
      this.ceiling[slot] = Math.min(this.ceiling[slot], letGo);
      this.age[slot]++;
    }
  }
}
