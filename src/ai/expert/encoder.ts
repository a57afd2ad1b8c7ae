// Turns what a seat knows of any game into a network's inputs: each value of its view under its key, the rules that
// differ from the defaults, and where it last saw each card.
import {
  ACE,
  CARD_CODES,
  type Card,
  HIDDEN,
  LOWEST_RANK,
  NO_CARD,
  rankOf,
  SUITS,
  suitOf,
} from "../../core/cards.js";
import type { Json } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import { cardOf, type Fields, PARTS } from "./glance.js";
import { cardIn, FACES, fateIn, isFace, ROLES, type Sightings, UNSEEN } from "./sightings.js";
import type { Fact, InputList } from "./vocabulary.js";

/** A card under the deck has an input for each of these that the count of cards above it is below. */
const DEPTHS = [3, 6, 12];
/** The joker and a hidden card have ranks of their own. */
const RANKS = rankOf(HIDDEN) - LOWEST_RANK + 1;
/** In a list, only this many items are told by place. */
const MOST_PLACES = 6;
/** How many cards the others are compared with, by suit and rank. */
const MOST_ANCHORS = 2;
/** A card has an input for each step of this many ranks that it reaches, so that its neighbours learn from it. */
const RANK_STEP = 3;
/** The same for the ranks of a suit that have left the deck, which add up to at most 104. */
const SUM_STEP = 6;
const SUM_STEPS = 18;
const TEN = 10;

/** The parts of a fact that are not keys or places of the view. */
const [CARD, RANK, SUIT, AMOUNT, COUNT, NEW, PIPS, POINTS, ANY, LAST, BESIDE, SHORT] = Array(12).keys();

export class Encoder {
  private known: Uint8Array = new Uint8Array(CARD_CODES);
  private readonly used = new Uint8Array(CARD_CODES);
  private readonly view: Fact;
  private readonly seen: Fact;
  private readonly sums: Fact;
  private readonly latest: Fact;
  private readonly queued: Fact;
  private readonly deck: Card[];
  private readonly rankSums = new Int32Array(SUITS);
  /** The cards of the lists so far, each with its list, and the cards that stand alone or lead a list. */
  private readonly listed: Card[] = [];
  private readonly lists: Fact[] = [];
  private listedCount = 0;
  private readonly anchors: Card[] = [];
  private anchorCount = 0;

  /**
   * `copies` counts each card in the deck. `anchorKeys` are the fields with the cards that others are compared with,
   * and `limits` the values of the rules that numbers are compared with.
   */
  constructor(
    private readonly root: Fact,
    private readonly list: InputList,
    private readonly copies: Uint8Array,
    private readonly anchorKeys: readonly string[],
    private readonly limits: readonly number[],
  ) {
    this.view = root.child("view");
    this.seen = root.child("seen");
    this.sums = root.child("sums");
    this.latest = root.child("latest");
    this.queued = root.child("queued");
    this.deck = [...copies.keys()].filter((card) => copies[card] === 1);
  }

  /** Starts a list. `known` counts the cards in view a move ago: any other card is left out. */
  begin(known: Uint8Array): void {
    this.list.count = this.listedCount = this.anchorCount = 0;
    this.known = known;
    this.used.fill(0);
    this.root.choice(0, 1, this.list);
  }

  rules(changed: SettingValues): void {
    for (const key in changed)
      this.value(this.root.child("rules").child(key), changed[key] === false ? "off" : changed[key]);
  }

  choice(name: string, value: number, count: number): void {
    this.root.child(name).choice(value, count, this.list);
  }

  field(key: string, value: Json): void {
    const { listedCount } = this;
    const card = this.value(this.view.child(key), value);
    const place = this.anchorKeys.length === 0 ? -1 : this.anchorKeys.indexOf(key);
    if (place < 0 || place >= MOST_ANCHORS) return;
    const anchor = card ?? (this.listedCount > listedCount ? this.listed[listedCount] : HIDDEN);
    for (; this.anchorCount <= place; this.anchorCount++) this.anchors[this.anchorCount] = HIDDEN;
    this.anchors[place] = anchor;
  }

  /** After the fields: how each card of a list stands to each anchor, such as to the trump and to the lead. */
  relations(): void {
    for (let place = 0; place < this.anchorCount; place++) {
      const anchor = this.anchors[place];
      if (!isFace(anchor)) continue;
      for (let index = 0; index < this.listedCount; index++) {
        const card = this.listed[index];
        if (card === anchor || suitOf(card) !== suitOf(anchor)) continue;
        const rank = 2 * (rankOf(card) - LOWEST_RANK) + +(card > anchor);
        const beside = this.lists[index].part(BESIDE).at(place);
        beside.choice(rank, 2 * RANKS, this.list);
      }
    }
  }

  sightings({ fates, queue, repeats }: Sightings): void {
    const { list, seen, deck, rankSums } = this;
    for (let role = FACES; role < FACES + ROLES; role++)
      if (fates[role] !== UNSEEN) this.latest.at(fates[role]).choice(0, 1, list);
    for (const repeat of repeats) seen.at(fateIn(repeat)).choice(cardIn(repeat), FACES, list);
    let unseen = 0;
    for (let index = 0; index < deck.length; index++) {
      const card = deck[index];
      // An unseen card is told by having no input, which keeps the lists short.
      if (fates[card] === UNSEEN) unseen++;
      else {
        seen.at(fates[card]).choice(card, FACES, list);
        rankSums[suitOf(card)] += rankOf(card);
      }
    }
    for (let place = 0; place < queue.length; place++) {
      const card = queue[place];
      rankSums[suitOf(card)] -= rankOf(card);
      for (let band = 0; band < DEPTHS.length; band++)
        if (unseen + place < DEPTHS[band]) this.suitedRank(this.queued.at(band), card);
    }
    // Moves seldom differ in what has left the deck, so rounding these sums does not sway a choice.
    for (let suit = 0; suit < SUITS; suit++) {
      this.sums.at(suit).steps(Math.min(SUM_STEPS, Math.floor(rankSums[suit] / SUM_STEP)), SUM_STEPS, list);
      rankSums[suit] = 0;
    }
  }

  /** Whether the seat could not have foreseen this card. Each call uses up one of several copies. */
  private isNew(card: Card): boolean {
    const { known } = this;
    if (card === HIDDEN) return false;
    return this.copies[card] < 2 ? known[card] === 0 : this.used[card]++ >= known[card];
  }

  /** Returns the card that `value` is, if it is one that the seat knew. */
  private value(fact: Fact, value: Json | undefined): Card | undefined {
    const { list } = this;
    if (typeof value === "number") {
      if (Number.isInteger(value)) this.figure(fact.part(AMOUNT), value);
      else if (Number.isFinite(value)) fact.part(POINTS).amount(Math.round(value * PARTS), list);
    } else if (Array.isArray(value)) this.items(fact, value);
    else if (typeof value === "object" && value !== null)
      for (const key in value) this.value(fact.child(key), (value as Fields)[key]);
    else if (typeof value === "boolean") {
      if (value) fact.choice(0, 1, list);
    } else {
      const card = cardOf(value);
      if (card === NO_CARD) fact.child(String(value)).choice(0, 1, list);
      else if (this.isNew(card)) fact.part(NEW).choice(0, 1, list);
      else return this.card(fact, card);
    }
    return undefined;
  }

  /** A number, and how far it is short of each limit. */
  private figure(fact: Fact, value: number): void {
    const { limits, list } = this;
    fact.amount(value, list);
    for (let index = 0; index < limits.length; index++) {
      const short = fact.part(SHORT).at(index);
      short.amount(Math.max(-1, limits[index] - value), list);
    }
  }

  private card(fact: Fact, card: Card): Card {
    const { list } = this;
    fact.part(CARD).choice(card, CARD_CODES, list);
    this.plainRank(fact, card);
    if (isFace(card)) this.suitedRank(fact.part(SUIT), card);
    return card;
  }

  private plainRank(fact: Fact, card: Card): void {
    fact.part(RANK).choice(rankOf(card) - LOWEST_RANK, RANKS, this.list);
  }

  private suitedRank(fact: Fact, card: Card): void {
    const reached = 1 + Math.floor((rankOf(card) - LOWEST_RANK) / RANK_STEP);
    fact.at(suitOf(card)).steps(reached, Math.ceil(RANKS / RANK_STEP), this.list);
  }

  /** A list's items share their inputs, and the first few have their own too. Its cards are also added up. */
  private items(fact: Fact, items: readonly Json[]): void {
    const { list } = this;
    const any = fact.part(ANY);
    let count = 0;
    let fresh = 0;
    let pips = 0;
    let aces = 0;
    let last = HIDDEN;
    for (let index = 0; index < items.length; index++) {
      const card = cardOf(items[index]);
      if (card === NO_CARD) {
        if (Array.isArray(items[index])) this.value(any, items[index]);
        else this.value(index < MOST_PLACES ? fact.at(index) : any, items[index]);
        if (Array.isArray(items[index]) && index < MOST_PLACES) this.value(fact.at(index), items[index]);
      } else if (this.isNew(card)) fresh++;
      else {
        last = this.card(any, card);
        if (items.length <= MOST_PLACES) this.plainRank(fact.at(count), card);
        count++;
        if (!isFace(card)) continue;
        this.listed[this.listedCount] = card;
        this.lists[this.listedCount++] = fact;
        pips += rankOf(card) === ACE ? 1 : Math.min(TEN, rankOf(card));
        aces += +(rankOf(card) === ACE);
      }
    }
    fact.part(COUNT).amount(items.length, list);
    if (fresh > 0) fact.part(NEW).amount(fresh, list);
    if (count === 0) return;
    if (items.length > MOST_PLACES) this.card(fact.part(LAST), last);
    // A total of 20 is one thing, and 20 with a card to come quite another.
    const totals = fresh > 0 ? fact.part(NEW) : fact;
    this.figure(totals.part(PIPS), pips);
    this.figure(totals.part(POINTS), pips + TEN * aces);
  }
}
