import type { Card } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { HeroStatus } from "./hero.js";

/** `reveal`: a card came from the deck into the room. `flee`: the room went under the deck. `play`: a card was played. */
export const SCOUNDREL_EVENT_KINDS = ["reveal", "flee", "play"] as const;

export class ScoundrelView extends HeroStatus {
  /** The face-up cards, a carried one first. */
  readonly room: readonly Card[] = [];
  /** How many more cards must be played before the next room, or the end. */
  readonly toPlay: number = 0;
  readonly mayFlee: boolean = false;
  readonly deckSize: number = 0;
}

/** All that the player knows: the view, and what earlier rooms showed of the deck. */
export interface ScoundrelPosition extends ScoundrelView {
  /** The cards never yet shown, in no order. A short deal holds only some of them. */
  readonly unseen: readonly Card[];
  /** The fled cards at the bottom of the deck, top first. Under `fleeOrder=shuffled`, each room's order is unknown. */
  readonly fled: readonly Card[];
}

/** How many cards lie above the fled ones. */
export function unseenInDeck(position: ScoundrelPosition): number {
  return position.deckSize - position.fled.length;
}

export function describeScoundrelView(view: ScoundrelView): Json {
  return { ...view, room: view.room.map(formatCard) };
}
