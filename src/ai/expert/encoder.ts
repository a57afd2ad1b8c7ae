// Turns what a seat knows of any game into a network's inputs: each value of its view under its key, the rules that
// differ from the defaults, and where it last saw each card.
import {
  ACE,
  CARD_CODES,
  type Card,
  HIDDEN,
  JOKER,
  LOWEST_RANK,
  makeCard,
  NO_CARD,
  rankOf,
  SUITS,
  suitOf,
} from "../../core/cards.js";
import type { Json } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import { cardOf, type Fields, type Glance, PARTS } from "./glance.js";
import { MOST_ANCHORS, Relations } from "./relations.js";
import { cardIn, FACES, fateIn, isFace, ROLES, type Sightings, UNSEEN } from "./sightings.js";
import type { Suits } from "./suits.js";
import type { Fact, InputList } from "./vocabulary.js";

/** A card under the deck has an input for each of these that the count of cards above it is below. */
const DEPTHS = [3, 6, 12];
/** The joker and a hidden card have ranks of their own. */
const RANKS = rankOf(HIDDEN) - LOWEST_RANK + 1;
/** In a list, only this many items are told by place. */
const MOST_PLACES = 6;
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
  private readonly spent: Fact;
  private readonly deck: Card[];
  private readonly rankSums = new Int32Array(SUITS);
  private readonly relations: Relations | undefined;
  /** By card, the one that is told in its place. By suit, how many are told as that one. */
  private readonly like: Uint8Array;
  private readonly sharers: number[];
  /** The first card of the field that is being told. */
  private lead = NO_CARD;

  /**
   * `copies` counts each card in the deck. `anchors` are the fields with the cards that others are compared with,
   * and `limits` the values of the rules that numbers are compared with.
   */
  constructor(
    private readonly root: Fact,
    private readonly list: InputList,
    private readonly copies: Uint8Array,
    private readonly anchors: readonly string[],
    { like }: Suits,
    private readonly limits: readonly number[],
  ) {
    this.view = root.child("view");
    this.seen = root.child("seen");
    this.sums = root.child("sums");
    this.latest = root.child("latest");
    this.queued = root.child("queued");
    this.spent = root.child("spent");
    this.deck = [...copies.keys()].filter((card) => copies[card] === 1);
    this.relations = anchors.length > 0 ? new Relations(this.seen.part(BESIDE), list, this.deck) : undefined;
    this.like = Uint8Array.from({ length: CARD_CODES }, (_, card) =>
      card < JOKER ? makeCard(rankOf(card), like[suitOf(card)]) : card,
    );
    this.sharers = like.map((_, suit) => like.filter((first) => first === suit).length);
  }

  /** Starts a list. `known` counts the cards in view a move ago: any other card is left out. */
  begin(known: Uint8Array): void {
    this.list.count = 0;
    this.relations?.begin();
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

  move(name: string): void {
    this.root.child("move").child(name).choice(0, 1, this.list);
  }

  field(key: string, value: Json): void {
    this.lead = NO_CARD;
    this.value(this.view.child(key), value);
    if (this.relations === undefined || this.lead === NO_CARD) return;
    const place = this.anchors.indexOf(key);
    if (place >= 0 && place < MOST_ANCHORS) this.relations.addAnchor(place, this.lead);
  }

  /** The cards that a move took out of view. Its luck may hang on them, as on the card that a new one must beat. */
  spentCards(before: Glance, after: Glance): void {
    for (let index = 0; index < before.count; index++) {
      const card = before.cards[index];
      if (card !== HIDDEN && after.shown[card] < before.shown[card]) this.card(this.spent, card);
    }
  }

  /** After the fields. `shown` counts the cards in view. */
  sightings(sightings: Sightings, shown: Uint8Array): void {
    const { fates, queue, repeats } = sightings;
    this.relations?.tell(sightings);
    const { list, seen, deck, rankSums, like, sharers } = this;
    for (let role = FACES; role < FACES + ROLES; role++)
      if (fates[role] !== UNSEEN) this.latest.at(fates[role]).choice(0, 1, list);
    for (const repeat of repeats) seen.at(fateIn(repeat)).choice(like[cardIn(repeat)], FACES, list);
    let unseen = 0;
    for (let index = 0; index < deck.length; index++) {
      const card = deck[index];
      // An unseen card is told by having no input, which keeps the lists short.
      if (fates[card] === UNSEEN) unseen++;
      else {
        // The view tells of a card that is in it, unless luck has just brought it back, as after a reshuffle.
        const isInView = shown[card] > 0 && (this.known[card] > 0 || queue.includes(card));
        if (!isInView) seen.at(fates[card]).choice(like[card], FACES, list);
        rankSums[suitOf(like[card])] += rankOf(card);
      }
    }
    for (let place = 0; place < queue.length; place++) {
      const card = like[queue[place]];
      rankSums[suitOf(card)] -= rankOf(card);
      for (let band = 0; band < DEPTHS.length; band++)
        if (unseen + place < DEPTHS[band]) this.suitedRank(this.queued.at(band), card);
    }
    // Moves seldom differ in what has left the deck, so rounding these sums does not sway a choice.
    for (let suit = 0; suit < SUITS; suit++) {
      if (sharers[suit] === 0) continue;
      const reached = Math.floor(rankSums[suit] / sharers[suit] / SUM_STEP);
      this.sums.at(suit).steps(Math.min(SUM_STEPS, reached), SUM_STEPS, list);
      rankSums[suit] = 0;
    }
  }

  /** Whether the seat could not have foreseen this card. Each call uses up one of several copies. */
  private isNew(card: Card): boolean {
    const { known } = this;
    if (card === HIDDEN) return false;
    return this.copies[card] < 2 ? known[card] === 0 : this.used[card]++ >= known[card];
  }

  private value(fact: Fact, value: Json | undefined): void {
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
      else this.card(fact, card);
    }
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

  private card(fact: Fact, card: Card): void {
    const told = this.like[card];
    if (this.lead === NO_CARD) this.lead = card;
    fact.part(CARD).choice(told, CARD_CODES, this.list);
    if (this.sharers[0] < SUITS) this.plainRank(fact, card);
    if (isFace(card)) this.suitedRank(fact.part(SUIT), told);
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
        this.card(any, card);
        last = card;
        if (items.length <= MOST_PLACES) this.plainRank(fact.at(count), card);
        count++;
        if (!isFace(card)) continue;
        this.relations?.addListed(fact.part(BESIDE), card);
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
