// Builds the player's position from events alone.
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { GameEvent, Mutable } from "../../../core/events.js";
import type { Tracker } from "../../../core/position.js";
import { Flight } from "./flight.js";
import type { ScoundrelRules } from "./switches.js";
import { type ScoundrelPosition, ScoundrelView } from "./view.js";

export class ScoundrelTracker implements Tracker<ScoundrelPosition, ScoundrelView> {
  /** How many moves have been made, and the card of the last (`NO_CARD` for a flight). */
  moves = 0;
  lastPlayed = NO_CARD;
  private readonly room: Card[] = [];
  private readonly unseen: Card[];
  private readonly fled: Card[] = [];
  private readonly flight: Flight;
  private readonly known: Mutable<ScoundrelPosition>;

  constructor(deck: readonly Card[], rules: ScoundrelRules) {
    this.flight = new Flight(rules);
    this.unseen = deck.slice();
    this.known = { ...new ScoundrelView(), room: this.room, unseen: this.unseen, fled: this.fled };
  }

  position(view: ScoundrelView): ScoundrelPosition {
    const { known } = this;
    known.health = view.health;
    known.weapon = view.weapon;
    known.weaponReach = view.weaponReach;
    known.potionSpent = view.potionSpent;
    known.toPlay = view.toPlay;
    known.mayFlee = view.mayFlee;
    known.deckSize = view.deckSize;
    return known;
  }

  observe({ kind, card }: GameEvent): void {
    const { room } = this;
    if (kind === "reveal") {
      this.reveal(card);
      return;
    }
    this.moves++;
    this.lastPlayed = card;
    if (kind === "play") {
      for (let place = room.indexOf(card) + 1; place < room.length; place++) room[place - 1] = room[place];
      room.pop();
    } else {
      for (let turn = 0; turn < room.length; turn++)
        this.fled.push(room[this.flight.placeOf(turn, room.length)]);
      while (room.length > 0) room.pop();
    }
  }

  private reveal(card: Card): void {
    const { fled, unseen } = this;
    this.room.push(card);
    const place = fled.indexOf(card);
    if (place < 0) {
      unseen[unseen.indexOf(card)] = unseen[unseen.length - 1];
      unseen.pop();
    } else {
      // Any card of a shuffled room may come back first.
      fled[place] = fled[0];
      fled.shift();
    }
  }
}
