// The deck as a player knows it: unseen cards in no order, above fled cards in order. It keeps the network's
// first-layer sum for those cards, so that rating a choice costs only the inputs in which choices differ.
import type { Kernel } from "../../../ai/network/kernel.js";
import { ZERO_SLOT } from "../../../ai/network/memory.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, MOST_CARDS, type ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { CardSet } from "./card-set.js";
import { InputList, type KnownDeck } from "./network/inputs.js";
import type { Network } from "./network/network.js";
import { healthOf, type Status } from "./status.js";

/** The log-odds, in 1,024ths, for each point of health beyond any that the network was trained on. */
const SURPLUS_WORTH = 200;

export class Belief implements KnownDeck {
  readonly unseen = new Uint8Array(MOST_CARDS);
  readonly unseenSet = new CardSet();
  unseenCount = 0;
  readonly fled = new Uint8Array(MOST_CARDS);
  readonly fledSet = new CardSet();
  fledCount = 0;

  private readonly flight: Flight;
  private readonly kernel: Kernel;
  private readonly inputs: InputList;
  private readonly mostHealthKnown: number;

  constructor(
    network: Network,
    rules: ScoundrelRules,
    private readonly slot: number,
  ) {
    this.kernel = network.kernel;
    this.mostHealthKnown = Math.min(fullHealthOf(rules), network.fullHealth);
    this.inputs = new InputList(network.kernel.inputs, { ...rules, maxHealth: this.mostHealthKnown });
    this.flight = new Flight(rules);
  }

  /** The deck with perfect recall. In a short deal it has to guess which cards were dealt. */
  recall(position: ScoundrelPosition, random: Random): void {
    this.takeUnseen(position, random);
    for (const card of position.fled) this.putUnder(card);
    if (this.unseenCount > 0) this.sumAfresh();
  }

  /** The deck to one who has forgotten what they fled: those cards could be anywhere in it. */
  forget(position: ScoundrelPosition, random: Random): void {
    this.takeUnseen(position, random);
    for (const card of position.fled) this.unseen[this.unseenCount++] = card;
    this.sumAfresh();
  }

  /** Becomes `before`, with the room `fledRoom` put under it (if any) and `count` of its unseen cards drawn. */
  follow(
    before: Belief,
    fledRoom: Uint8Array | undefined,
    drawn: Uint8Array,
    from: number,
    count: number,
  ): void {
    const { inputs, unseen, unseenSet } = this;
    this.copyFrom(before);
    inputs.count = 0;
    inputs.unseenTotals(this);
    for (let place = from; place < from + count; place++) {
      const card = drawn[place];
      let at = 0;
      while (unseen[at] !== card) at++;
      unseen[at] = unseen[--this.unseenCount];
      unseenSet.remove(card);
      inputs.unseenCard(card, unseenSet);
    }
    inputs.negate(0);
    if (fledRoom !== undefined) this.flee(fledRoom);
    if (this.unseenCount === 0) return;
    inputs.unseenTotals(this);
    this.kernel.sum(this.slot, before.slot, inputs.count);
  }

  /** The network's log-odds of winning after a room, with `carried` left over. */
  afterRoom(status: Status, carried: Card): number {
    this.inputs.count = 0;
    return this.rate(status, carried);
  }

  afterFlight(status: Status, room: Uint8Array): number {
    this.inputs.count = 0;
    this.flee(room);
    const logOdds = this.rate(status, NO_CARD);
    this.takeBackFlight();
    return logOdds;
  }

  /** For training: lists every input behind `afterRoom` or `afterFlight` in the kernel, and returns how many. */
  listAll(status: Status, carried: Card, fledRoom: Uint8Array | undefined): number {
    const { inputs } = this;
    inputs.count = 0;
    if (fledRoom !== undefined) this.flee(fledRoom);
    this.listDeck();
    inputs.hero(status, carried, this);
    if (fledRoom !== undefined) this.takeBackFlight();
    return inputs.count;
  }

  private rate(status: Status, carried: Card): number {
    const { inputs } = this;
    const surplus = Math.max(0, healthOf(status) - this.mostHealthKnown);
    // Health is the low byte of a status.
    inputs.hero(status - surplus, carried, this);
    return this.kernel.evaluate(this.slot, inputs.count) + SURPLUS_WORTH * surplus;
  }

  private takeUnseen(position: ScoundrelPosition, random: Random): void {
    const { unseen } = position;
    for (let place = 0; place < unseen.length; place++) this.unseen[place] = unseen[place];
    this.unseenCount = unseenInDeck(position);
    if (this.unseenCount > 0 && this.unseenCount < unseen.length)
      random.shuffle(this.unseen, 0, unseen.length);
    this.fledCount = 0;
    this.fledSet.clear();
  }

  private putUnder(card: Card): void {
    this.fled[this.fledCount++] = card;
    this.fledSet.add(card);
  }

  /** Puts `room` under the deck, and lists the inputs that this changes. */
  private flee(room: Uint8Array): void {
    const { inputs } = this;
    const from = inputs.count;
    inputs.fledTotals(this);
    inputs.negate(from);
    for (let turn = 0; turn < ROOM_SIZE; turn++) this.putUnder(room[this.flight.placeOf(turn)]);
    inputs.flight(this.fled, this.fledCount - ROOM_SIZE, this.fledCount);
    inputs.fledTotals(this);
  }

  private takeBackFlight(): void {
    for (let turn = 0; turn < ROOM_SIZE; turn++) this.fledSet.remove(this.fled[--this.fledCount]);
  }

  private sumAfresh(): void {
    this.listDeck();
    this.kernel.sum(this.slot, ZERO_SLOT, this.inputs.count);
  }

  /** Starts the list again with the whole deck, and fills `unseenSet` as it goes. */
  private listDeck(): void {
    const { inputs, unseen, unseenSet, fledCount } = this;
    inputs.count = 0;
    inputs.ceiling();
    unseenSet.clear();
    for (let place = 0; place < this.unseenCount; place++) {
      inputs.unseenCard(unseen[place], unseenSet);
      unseenSet.add(unseen[place]);
    }
    for (let from = 0; from < fledCount; from += ROOM_SIZE)
      inputs.flight(this.fled, from, Math.min(fledCount, from + ROOM_SIZE));
    inputs.unseenTotals(this);
    inputs.fledTotals(this);
  }

  private copyFrom(other: Belief): void {
    this.unseen.set(other.unseen);
    this.unseenSet.copyFrom(other.unseenSet);
    this.unseenCount = other.unseenCount;
    this.fled.set(other.fled);
    this.fledSet.copyFrom(other.fledSet);
    this.fledCount = other.fledCount;
  }
}
