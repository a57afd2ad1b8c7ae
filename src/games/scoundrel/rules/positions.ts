// Scoundrel's positions: tracked from events, written in notation, and dealt out into states.
import type { Card } from "../../../core/cards.js";
import type { AnyGame } from "../../../core/game.js";
import type { PositionFields, Positions } from "../../../core/position.js";
import type { Random } from "../../../core/random.js";
import { readPosition, writePosition } from "./position-notation.js";
import type { ScoundrelState } from "./state.js";
import { MOST_CARDS, type ScoundrelRules, scoundrelDeck } from "./switches.js";
import { ScoundrelTracker } from "./tracker.js";
import { type ScoundrelPosition, type ScoundrelView, unseenInDeck } from "./view.js";

const GONE = 0;
const UNSEEN = 1;
const SEEN = 2;

export class ScoundrelPositions implements Positions<ScoundrelPosition, ScoundrelView, ScoundrelState> {
  private readonly deck: readonly Card[];
  private readonly places = new Uint8Array(MOST_CARDS);
  private readonly unseen = new Uint8Array(MOST_CARDS);
  private readonly gone = new Uint8Array(MOST_CARDS);

  constructor(
    private readonly game: AnyGame,
    private readonly rules: ScoundrelRules,
  ) {
    this.deck = scoundrelDeck(rules);
  }

  track(): ScoundrelTracker {
    return new ScoundrelTracker(this.deck, this.rules);
  }

  copy(position: ScoundrelPosition): ScoundrelPosition {
    const { room, unseen, fled } = position;
    return { ...position, room: [...room], unseen: [...unseen].sort((a, b) => a - b), fled: [...fled] };
  }

  sample(position: ScoundrelPosition, random: Random, into: ScoundrelState): void {
    const { deck, places, unseen, gone } = this;
    places.fill(GONE);
    this.mark(position.unseen, UNSEEN);
    this.mark(position.room, SEEN);
    this.mark(position.fled, SEEN);
    // In the deck's order, so that the sample does not depend on how the position came about.
    let unseenCount = 0;
    let goneCount = 0;
    for (let index = 0; index < deck.length; index++) {
      const card = deck[index];
      if (places[card] === UNSEEN) unseen[unseenCount++] = card;
      else if (places[card] === GONE) gone[goneCount++] = card;
    }
    const dealt = unseenInDeck(position);
    if (dealt < unseenCount) random.shuffle(unseen, 0, unseenCount);
    into.deck.shuffle(unseen, random.nextSeed(), dealt);
    into.resume(position, gone, goneCount, random);
  }

  read(fields: PositionFields): ScoundrelPosition {
    return readPosition(fields, this.game, this.rules);
  }

  write(position: ScoundrelPosition): PositionFields {
    return writePosition(this.copy(position), this.rules);
  }

  private mark(cards: readonly Card[], place: number): void {
    for (let index = 0; index < cards.length; index++) this.places[cards[index]] = place;
  }
}
