import type { Card } from "../../../core/cards.js";
import type { Pile } from "../../../core/pile.js";
import type { Random } from "../../../core/random.js";

/** Places whose cards a seat cannot tell apart, so that any of them could be in any of the places. */
export class UnseenPlaces {
  private readonly cards: Card[] = [];
  private readonly setters: ((card: Card) => void)[] = [];

  add(card: Card, set: (card: Card) => void): void {
    this.cards.push(card);
    this.setters.push(set);
  }

  addAt(cards: Uint8Array | Card[], place: number): void {
    this.add(cards[place], (card) => {
      cards[place] = card;
    });
  }

  addPile(pile: Pile): void {
    pile.settle();
    for (let place = pile.top; place < pile.bottom; place++) this.addAt(pile.cards, place);
  }

  shuffle(random: Random): void {
    random.shuffle(this.cards);
    for (const [index, set] of this.setters.entries()) set(this.cards[index]);
  }
}
