// Checks that listed cards come from a game's deck.
import { CARD_CODES, type Card } from "./cards.js";
import { InputError } from "./errors.js";
import type { AnyGame } from "./game.js";
import { formatCard, formatCards } from "./notation.js";

const MOST_NAMED = 6;

export class DeckCheck {
  private readonly deck: readonly Card[];
  private readonly copies = new Uint8Array(CARD_CODES);

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
  ) {
    this.deck = game.deck(rules);
    for (const card of this.deck) this.copies[card]++;
  }

  /** Throws unless the deck holds all of `cards` at once. Returns how many of each card it has left. */
  cards(cards: readonly Card[]): Uint8Array {
    const left = this.copies.slice();
    for (const card of cards) {
      if (left[card] === 0) throw new InputError(this.whyNot(card) + this.whatItHides(cards));
      left[card]--;
    }
    return left;
  }

  /** Throws unless `cards` are the whole deck or, if `short`, enough distinct cards of it. `allow` says how to allow that. */
  deal(cards: readonly Card[], short: boolean, allow = "add --short"): void {
    this.cards(cards);
    const { fewestCards = 1 } = this.game;
    const fewest = typeof fewestCards === "number" ? fewestCards : fewestCards(this.rules as never);
    if (cards.length < fewest) {
      throw new InputError(
        `the deal has ${cards.length} cards, and ${this.game.title} needs at least ${fewest}.`,
      );
    }
    if (short || cards.length === this.deck.length) return;
    throw new InputError(
      `the deal has ${cards.length} of the ${this.deck.length} cards: ${this.missingFrom(cards)}. List the whole deck, or ${allow}.`,
    );
  }

  /** In a list as long as the deck, a wrong card stands in the place of a right one. */
  private whatItHides(cards: readonly Card[]): string {
    return cards.length === this.deck.length ? ` ${this.missingFrom(cards)}.` : "";
  }

  private missingFrom(cards: readonly Card[]): string {
    const missing = [...new Set(this.deck)].filter(
      (card) => cards.filter((listed) => listed === card).length < this.copies[card],
    );
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : "";
    return `${formatCards(missing.slice(0, MOST_NAMED))}${more} ${missing.length === 1 ? "is" : "are"} missing`;
  }

  private whyNot(card: Card): string {
    const name = formatCard(card);
    const copies = this.copies[card];
    if (copies === 1) return `${name} appears twice, and the deck has only one.`;
    if (copies > 1) return `${name} appears more than ${copies} times, and the deck has only ${copies}.`;
    const note = this.game.deckNote === undefined ? "" : ` (${this.game.deckNote})`;
    return `${name} is not in the ${this.game.title} deck${note}.`;
  }
}
