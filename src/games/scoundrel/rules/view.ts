import type { Card } from "../../../core/cards.js";
import type { Json } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { HeroStatus } from "./hero.js";

/** `reveal`: a card came from the deck into the room. `flee`: the room went under the deck. `play`: a card was played. */
export const SCOUNDREL_EVENT_KINDS = ["reveal", "flee", "play"] as const;

export interface ScoundrelView extends HeroStatus {
  /** The face-up cards, a carried one first. */
  readonly room: readonly Card[];
  /** How many more cards must be played before the next room, or the end. */
  readonly toPlay: number;
  readonly mayFlee: boolean;
  readonly deckSize: number;
}

export function describeScoundrelView(view: ScoundrelView): Json {
  return { ...view, room: view.room.map(formatCard) };
}
