// How the cards of a view's lists stand to its *anchors*, such as the trump and the lead. A suit is told by its *role*,
// which is the anchors that share it, so that what is learned with hearts as trumps holds with clubs.
import { type Card, JOKER, LOWEST_RANK, rankOf, SUITS, suitOf } from "../../core/cards.js";
import { type Sightings, UNSEEN } from "./sightings.js";
import type { Fact, InputList } from "./vocabulary.js";

export const MOST_ANCHORS = 2;
const SUIT_ROLES = 1 << MOST_ANCHORS;
/** By how many unseen cards of its suit are above a card: how many inputs it has for that. */
const SAFETY = [7, 6, 5, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0];
const LONG_SUIT = 4;
/** A card that has been seen is told by its role and one of these bands of rank. */
const BANDS = 4;
const [SAFE, LENGTH, LAST] = Array(3).keys();

export class Relations {
  /** The cards of the lists so far, each with its list's fact. */
  private readonly cards: Card[] = [];
  private readonly lists: Fact[] = [];
  private count = 0;
  // By suit.
  private readonly roles = new Int32Array(SUITS);
  private readonly unseenRanks = new Int32Array(SUITS);
  private readonly lengths = new Int32Array(SUITS);
  private readonly tops = new Int32Array(SUITS);

  /** `deck` has the cards of which there is one. */
  constructor(
    private readonly seen: Fact,
    private readonly list: InputList,
    private readonly deck: readonly Card[],
  ) {}

  begin(): void {
    this.count = 0;
    this.roles.fill(0);
    this.unseenRanks.fill(0);
  }

  addAnchor(place: number, card: Card): void {
    if (card < JOKER) this.roles[suitOf(card)] |= 1 << place;
  }

  addListed(list: Fact, card: Card): void {
    if (card >= JOKER) return;
    this.cards[this.count] = card;
    this.lists[this.count++] = list;
  }

  /** Lists the inputs, once the view has been gone through. */
  tell({ fates }: Sightings): void {
    const { list, cards, lists, count, roles, lengths, tops, unseenRanks } = this;
    for (const card of this.deck) {
      if (card === JOKER) continue;
      const band = Math.floor((rankOf(card) - LOWEST_RANK) / BANDS);
      if (fates[card] === UNSEEN) unseenRanks[suitOf(card)] |= 1 << rankOf(card);
      else this.seen.at(fates[card]).choice(roles[suitOf(card)] * BANDS + band, SUIT_ROLES * BANDS, list);
    }
    for (let index = 0; index < count; index++) {
      const [card, fact] = [cards[index], lists[index]];
      const suit = suitOf(card);
      fact.part(SAFE).at(roles[suit]).steps(SAFETY[this.unseenAbove(card)], SAFETY[0], list);
      lengths[suit]++;
      tops[suit] = Math.max(tops[suit], card);
      if (index + 1 < count && lists[index + 1] === fact) continue;
      // A list's last card is often the one just played, so it is told whether that is the best of its suit.
      fact.part(LAST).choice(2 * roles[suit] + +(tops[suit] === card), 2 * SUIT_ROLES, list);
      for (let each = 0; each < SUITS; each++)
        fact.part(LENGTH).at(roles[each]).steps(Math.min(LONG_SUIT, lengths[each]), LONG_SUIT, list);
      lengths.fill(0);
      tops.fill(0);
    }
  }

  private unseenAbove(card: Card): number {
    let count = 0;
    for (let ranks = this.unseenRanks[suitOf(card)] >> (rankOf(card) + 1); ranks > 0; ranks &= ranks - 1)
      count++;
    return count;
  }
}
