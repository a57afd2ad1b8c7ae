// Turns what a seat knows of any game into a network's inputs: each value of its view under its key, the rules that
// differ from the defaults, and where it last saw each card.
import { ACE, CARD_CODES, type Card, HIDDEN, LOWEST_RANK, rankOf, SUITS, suitOf } from "../../core/cards.js";
import type { Json } from "../../core/game.js";
import { formatCard } from "../../core/notation.js";
import type { SettingValues } from "../../core/settings.js";
import { FACES, isFace, ROLES, type Sightings, UNSEEN } from "./sightings.js";
import type { Fact, InputList } from "./vocabulary.js";

const CARD_OF = new Map<string, Card>(
  [...Array(FACES).keys(), HIDDEN].map((card) => [formatCard(card), card]),
);
/** The joker and a hidden card have ranks of their own. */
const RANKS = rankOf(HIDDEN) - LOWEST_RANK + 1;
/** In a list, only this many items are told by place. */
const MOST_PLACES = 6;
/** How many cards the others are compared with, by suit and rank. */
const MOST_ANCHORS = 2;
/** The ranks that lie in a suit are summed in these steps. */
const RANK_STEP = 8;
/** A suit's ranks add up to 104. */
const SUM_STEPS = 14;
const TEN = 10;
/** A fraction is told in these parts. */
const PARTS = 10;

/** The parts of a fact that are not keys or places of the view. */
const [CARD, RANK, SUIT, AMOUNT, COUNT, NEW, PIPS, POINTS, ANY, LAST, BESIDE] = Array(11).keys();

export type Fields = { readonly [key: string]: Json };

/** A view that is not an object is its own one field. */
export function fieldsOf(described: Json): Fields {
  const isObject = typeof described === "object" && described !== null && !Array.isArray(described);
  return isObject ? (described as Fields) : { view: described };
}

function cardOf(value: Json): Card | undefined {
  return typeof value === "string" ? CARD_OF.get(value) : undefined;
}

/** Adds each card that `value` shows to `counts`. */
export function countCards(value: Json, counts: Uint8Array): void {
  if (typeof value === "string") {
    const card = CARD_OF.get(value);
    if (card !== undefined) counts[card]++;
  } else if (Array.isArray(value)) for (const item of value) countCards(item, counts);
  else if (typeof value === "object") for (const key in value) countCards((value as Fields)[key], counts);
}

export class Encoder {
  /** Whether a card was left out since `begin`, for being new. */
  metNewCard = false;
  private known: Uint8Array | undefined;
  private readonly used = new Uint8Array(CARD_CODES);
  private readonly view: Fact;
  private readonly seen: Fact;
  private readonly sums: Fact;
  private readonly latest: Fact;
  private readonly deck: Card[];
  private readonly hasCopies: boolean;
  private readonly rankSums = new Int32Array(256 * SUITS);
  private readonly summed = new Int32Array(FACES);
  /** The cards of the lists so far, each with its list, and the cards that stand alone or lead a list. */
  private readonly listed: Card[] = [];
  private readonly lists: Fact[] = [];
  private listedCount = 0;
  private readonly anchors: Card[] = [];
  private anchorCount = 0;

  /** `copies` counts each card in the deck. `anchorKeys` are the fields with the cards that others are compared with. */
  constructor(
    private readonly root: Fact,
    private readonly list: InputList,
    private readonly copies: Uint8Array,
    private readonly anchorKeys: readonly string[],
  ) {
    [this.view, this.seen, this.sums, this.latest] = ["view", "seen", "sums", "latest"].map((name) =>
      root.child(name),
    );
    this.deck = [...copies.keys()].filter((card) => copies[card] === 1);
    this.hasCopies = copies.some((count) => count > 1);
  }

  /** Starts a list. With `known`, the counts of the cards in view a move ago, any other card is left out. */
  begin(known?: Uint8Array): void {
    this.list.count = this.listedCount = this.anchorCount = 0;
    this.metNewCard = false;
    this.known = known;
    if (this.hasCopies) this.used.fill(0);
    this.root.choice(0, 1, this.list);
  }

  rules(changed: SettingValues): void {
    for (const key in changed) this.value(this.root.child("rules").child(key), changed[key]);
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
        this.lists[index]
          .part(BESIDE)
          .at(place)
          .choice(rank, 2 * RANKS, this.list);
      }
    }
  }

  sightings({ fates, latest, repeats }: Sightings): void {
    const { list, seen, deck, rankSums, summed } = this;
    for (let role = 0; role < ROLES; role++)
      if (latest[role] !== UNSEEN) this.latest.at(latest[role]).choice(0, 1, list);
    let sums = 0;
    for (let index = 0; index < deck.length; index++) {
      const card = deck[index];
      const fate = fates[card];
      // An unseen card is told by having no input, which keeps the lists short.
      if (fate !== UNSEEN) seen.at(fate).choice(card, FACES, list);
      const place = fate * SUITS + suitOf(card);
      if (rankSums[place] === 0) summed[sums++] = place;
      rankSums[place] += rankOf(card);
    }
    while (sums > 0) {
      const place = summed[--sums];
      this.sums.at(place).choice(Math.min(SUM_STEPS - 1, (rankSums[place] / RANK_STEP) | 0), SUM_STEPS, list);
      rankSums[place] = 0;
    }
    for (const repeat of repeats) seen.at(Math.floor(repeat / FACES)).choice(repeat % FACES, FACES, list);
  }

  /** Whether the seat could not have foreseen this card. Each call uses up one of several copies. */
  private isNew(card: Card): boolean {
    const { known } = this;
    if (known === undefined || card === HIDDEN) return false;
    const isNew = this.copies[card] < 2 ? known[card] === 0 : this.used[card]++ >= known[card];
    this.metNewCard ||= isNew;
    return isNew;
  }

  /** Returns the card that `value` is, if it is one that the seat knew. */
  private value(fact: Fact, value: Json | undefined): Card | undefined {
    const { list } = this;
    if (typeof value === "number") {
      if (Number.isInteger(value)) fact.part(AMOUNT).amount(value, list);
      else if (Number.isFinite(value)) fact.part(POINTS).amount(Math.round(value * PARTS), list);
    } else if (Array.isArray(value)) this.items(fact, value);
    else if (typeof value === "object" && value !== null)
      for (const key in value) this.value(fact.child(key), (value as Fields)[key]);
    else if (typeof value === "boolean") fact.part(AMOUNT).amount(+value, list);
    else {
      const card = cardOf(value ?? null);
      if (card === undefined) fact.child(String(value)).choice(0, 1, list);
      else if (this.isNew(card)) fact.part(NEW).choice(0, 1, list);
      else return this.card(fact, card);
    }
    return undefined;
  }

  private card(fact: Fact, card: Card): Card {
    const { list } = this;
    fact.part(CARD).choice(card, CARD_CODES, list);
    fact.part(RANK).choice(rankOf(card) - LOWEST_RANK, RANKS, list);
    fact.part(SUIT).choice(suitOf(card) + SUITS * (Math.min(ACE, rankOf(card)) >> 2), 4 * SUITS, list);
    return card;
  }

  /** A list's items share their inputs, and the first few have their own too. Its cards are also added up. */
  private items(fact: Fact, items: readonly Json[]): void {
    const { list } = this;
    const any = fact.part(ANY);
    let [count, fresh, pips, aces, last] = [0, 0, 0, 0, HIDDEN];
    for (let index = 0; index < items.length; index++) {
      const card = cardOf(items[index]);
      if (card === undefined) {
        if (Array.isArray(items[index])) this.value(any, items[index]);
        else this.value(index < MOST_PLACES ? fact.at(index) : any, items[index]);
        if (Array.isArray(items[index]) && index < MOST_PLACES) this.value(fact.at(index), items[index]);
      } else if (this.isNew(card)) fresh++;
      else {
        last = this.card(any, card);
        if (items.length <= MOST_PLACES)
          fact
            .at(count)
            .part(RANK)
            .choice(rankOf(card) - LOWEST_RANK, RANKS, list);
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
    fact.part(PIPS).amount(pips, list);
    fact.part(POINTS).amount(pips + TEN * aces, list);
  }
}
