// The deck as a player knows it: unseen cards in no order, above fled cards in order. It keeps the network's
// first-layer sum for those cards, so that rating a choice costs only the inputs in which choices differ.
import type { Kernel } from "../../../ai/network/kernel.js";
import { ZERO_SLOT } from "../../../ai/network/memory.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, MOST_CARDS, type ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { CardSet } from "./card-set.js";
import { Heuristic } from "./heuristic.js";
import { InputList, type KnownDeck } from "./network/inputs.js";
import type { Network } from "./network/network.js";
import { healthOf, type Status } from "./status.js";

/** The log-odds, in 1,024ths, for each point of health beyond any that the network was trained on. */
const SURPLUS_WORTH = 200;
const NONE_FLED: readonly Card[] = [];

export class Belief implements KnownDeck {
  readonly unseenSet = new CardSet();
  unseenCount = 0;
  readonly fledSet = new CardSet();
  readonly heuristic = new Heuristic(true);

  private readonly fled = new Uint8Array(MOST_CARDS);
  private fledCount = 0;
  // Scratch space.
  private readonly someCards = new Uint8Array(MOST_CARDS);
  private readonly someSet = new CardSet();
  private readonly kernel: Kernel;
  private readonly inputs: InputList;
  private readonly mostHealthKnown: number;

  /** No other belief may use the `slot` of this network's kernel. */
  constructor(
    network: Network,
    rules: ScoundrelRules,
    private readonly slot: number,
  ) {
    this.kernel = network.kernel;
    this.mostHealthKnown = Math.min(fullHealthOf(rules), network.fullHealth);
    this.inputs = new InputList(network.kernel.inputs, { ...rules, maxHealth: this.mostHealthKnown });
  }

  /** The deck with perfect recall. In a short deal it has to guess which cards were dealt. */
  recall(position: ScoundrelPosition, random: Random): void {
    this.become(this.unseenOf(position, random), unseenInDeck(position), position.fled);
  }

  /** The unseen cards and the fled ones, in a set that is reused. */
  wholeDeck(position: ScoundrelPosition, random: Random): CardSet {
    const deck = this.unseenOf(position, random);
    for (let place = 0; place < position.fled.length; place++) deck.add(position.fled[place]);
    return deck;
  }

  /** The deck to one who has forgotten what they fled: any of its cards could come next. */
  forget(deck: CardSet, deckSize: number): void {
    this.become(deck, deckSize, NONE_FLED);
  }

  /** Drops the sum that it has kept, as it must once the weights have changed. */
  clear(): void {
    this.unseenSet.clear();
    this.unseenCount = 0;
  }

  /**
   * Becomes `before`, with the room `fledRoom` put under it (if any) and `count` of its unseen cards drawn. It does not
   * take over the order of the fled cards, so a belief that follows must not also recall.
   */
  follow(
    before: Belief,
    fledRoom: Uint8Array | undefined,
    drawn: Uint8Array,
    from: number,
    count: number,
  ): void {
    this.unseenSet.copyFrom(before.unseenSet);
    this.unseenCount = before.unseenCount;
    this.fledSet.copyFrom(before.fledSet);
    this.fledCount = before.fledCount;
    this.draw(drawn, from, count);
    if (fledRoom !== undefined) this.flee(fledRoom, 0);
    this.sum(before.slot);
  }

  /** The network's log-odds of winning after a room, with `carried` left over. */
  afterRoom(status: Status, carried: Card): number {
    this.inputs.count = 0;
    return this.rate(status, carried);
  }

  afterFlight(status: Status, room: Uint8Array): number {
    this.inputs.count = 0;
    this.flee(room, 0);
    const logOdds = this.rate(status, NO_CARD);
    this.takeBackFlight();
    return logOdds;
  }

  /** For training: lists every input behind `afterRoom` or `afterFlight` in the kernel, and returns how many. */
  listAll(status: Status, carried: Card, fledRoom: Uint8Array | undefined): number {
    if (fledRoom !== undefined) this.flee(fledRoom, 0);
    this.listDeck();
    this.inputs.hero(status, carried, this);
    if (fledRoom !== undefined) this.takeBackFlight();
    return this.inputs.count;
  }

  private rate(status: Status, carried: Card): number {
    const { inputs } = this;
    const surplus = Math.max(0, healthOf(status) - this.mostHealthKnown);
    // Health is the low end of a status.
    inputs.hero(status - surplus, carried, this);
    return this.kernel.evaluate(this.slot, inputs.count) + SURPLUS_WORTH * surplus;
  }

  private unseenOf(position: ScoundrelPosition, random: Random): CardSet {
    const { someSet } = this;
    const count = unseenInDeck(position);
    let cards = position.unseen;
    if (count > 0 && count < cards.length) {
      const guess = [...cards];
      random.shuffle(guess);
      cards = guess;
    }
    someSet.clear();
    for (let place = 0; place < count; place++) someSet.add(cards[place]);
    return someSet;
  }

  /** If the deck is the one that it holds, a room later, only what has changed is summed. */
  private become(unseen: CardSet, unseenCount: number, fled: readonly Card[]): void {
    if (this.leadsTo(unseen, unseenCount, fled)) {
      this.draw(this.someCards, 0, this.unseenSet.list(this.someCards, unseen));
      if (fled.length > this.fledCount) this.flee(fled, this.fledCount);
      this.sum(this.slot);
      return;
    }
    this.unseenSet.copyFrom(unseen);
    this.unseenCount = unseenCount;
    this.fledSet.clear();
    this.fledCount = 0;
    this.putUnder(fled, 0, fled.length);
    this.listDeck();
    this.sum(ZERO_SLOT);
  }

  private leadsTo(unseen: CardSet, unseenCount: number, fled: readonly Card[]): boolean {
    const { fledCount } = this;
    const added = fled.length - fledCount;
    if (added !== 0 && (added !== ROOM_SIZE || fledCount % ROOM_SIZE !== 0)) return false;
    for (let place = 0; place < fledCount; place++) if (this.fled[place] !== fled[place]) return false;
    return unseenCount > 0 && this.unseenCount - unseenCount <= ROOM_SIZE && this.unseenSet.holdsAll(unseen);
  }

  /** Takes these cards from the unseen ones, and starts the list again with the inputs that this changes. */
  private draw(cards: Uint8Array, from: number, count: number): void {
    const { inputs, unseenSet } = this;
    inputs.count = 0;
    inputs.unseenTotals(this);
    for (let place = from; place < from + count; place++) {
      unseenSet.remove(cards[place]);
      inputs.unseenCard(cards[place], unseenSet);
    }
    inputs.negate(0);
    this.unseenCount -= count;
    inputs.unseenTotals(this);
  }

  /** Puts the room at `cards[from]` under the deck, and lists the inputs that this changes. They take no note of its order. */
  private flee(cards: ArrayLike<Card>, from: number): void {
    const { inputs } = this;
    const { count } = inputs;
    inputs.fledTotals(this);
    inputs.negate(count);
    this.putUnder(cards, from, ROOM_SIZE);
    inputs.flight(this.fled, this.fledCount - ROOM_SIZE, this.fledCount);
    inputs.fledTotals(this);
  }

  private putUnder(cards: ArrayLike<Card>, from: number, count: number): void {
    for (let place = from; place < from + count; place++) {
      this.fled[this.fledCount++] = cards[place];
      this.fledSet.add(cards[place]);
    }
    this.faceDeck();
  }

  private takeBackFlight(): void {
    for (let turn = 0; turn < ROOM_SIZE; turn++) this.fledSet.remove(this.fled[--this.fledCount]);
    this.faceDeck();
  }

  private faceDeck(): void {
    this.someSet.join(this.unseenSet, this.fledSet);
    this.heuristic.face(this.someSet);
  }

  /** Its slot becomes that of `base`, changed by the listed inputs. */
  private sum(base: number): void {
    this.kernel.sum(this.slot, base, this.inputs.count);
    this.faceDeck();
  }

  /** Starts the list again with the whole deck. */
  private listDeck(): void {
    const { inputs, someCards, someSet, fledCount } = this;
    inputs.count = 0;
    inputs.ceiling();
    this.unseenSet.list(someCards);
    someSet.clear();
    for (let place = 0; place < this.unseenCount; place++) {
      inputs.unseenCard(someCards[place], someSet);
      someSet.add(someCards[place]);
    }
    for (let from = 0; from < fledCount; from += ROOM_SIZE)
      inputs.flight(this.fled, from, Math.min(fledCount, from + ROOM_SIZE));
    inputs.unseenTotals(this);
    inputs.fledTotals(this);
  }
}
