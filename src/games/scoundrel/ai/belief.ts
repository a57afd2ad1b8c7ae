// The deck as a player pictures it: unseen cards in no order, above fled cards in order. It keeps the network's
// first-layer sum for those cards, so that judging a choice costs only the inputs in which choices differ.

import type { Kernel } from "../../../ai/network/kernel.js";
import { ZERO_SLOT } from "../../../ai/network/memory.js";
import { type Card, CLUBS, JACK, makeCard } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import {
  fledPlace,
  fullHealthOf,
  isMonster,
  isPotion,
  MOST_CARDS,
  ROOM_SIZE,
  type ScoundrelRules,
  strength,
} from "../rules/rules.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import * as input from "./network/inputs.js";
import type { Network } from "./network/network.js";
import { healthOf, KIND_OF, KINDS, reachOf, type Status, USUAL_KINDS, weaponOf } from "./status.js";

/** The log-odds, in 1,024ths, for each point of health beyond any that the network was trained on. */
const SURPLUS_WORTH = 200;

export class Belief {
  readonly unseen = new Uint8Array(MOST_CARDS);
  unseenCount = 0;
  readonly fled = new Uint8Array(MOST_CARDS);
  fledCount = 0;

  private readonly copies = new Uint8Array(KINDS);
  private monsters = 0;
  private potions = 0;
  private readonly reversed: boolean;
  private readonly kernel: Kernel;
  private readonly inputs: Int32Array;
  private readonly mostHealthKnown: number;

  constructor(
    network: Network,
    rules: ScoundrelRules,
    private readonly slot: number,
  ) {
    this.kernel = network.kernel;
    this.inputs = network.kernel.inputs;
    this.mostHealthKnown = Math.min(fullHealthOf(rules), network.fullHealth);
    this.reversed = rules.fleeOrder === "reversed";
  }

  /** The deck with perfect recall. In a short deal it has to guess which cards were dealt. */
  recall(position: ScoundrelPosition, random: Random): void {
    const { fled } = position;
    for (let place = 0; place < fled.length; place++) this.fled[place] = fled[place];
    this.fledCount = fled.length;
    this.takeUnseen(position, random);
    this.tally();
    if (this.unseenCount > 0) this.kernel.sum(this.slot, ZERO_SLOT, this.listDeck());
  }

  /** The deck to one who has forgotten what they fled: those cards could be anywhere in it. */
  forget(position: ScoundrelPosition, random: Random): void {
    const { fled } = position;
    this.fledCount = 0;
    this.takeUnseen(position, random);
    for (let place = 0; place < fled.length; place++) this.unseen[this.unseenCount++] = fled[place];
    this.tally();
    this.kernel.sum(this.slot, ZERO_SLOT, this.listDeck());
  }

  /** Becomes `before`, with the room `fledRoom` put under it (if any) and `count` of its unseen cards drawn. */
  follow(
    before: Belief,
    fledRoom: Uint8Array | undefined,
    drawn: Uint8Array,
    from: number,
    count: number,
  ): void {
    const { inputs, unseen, copies } = this;
    this.copyFrom(before);
    let listed = this.listTotals(0);
    for (let index = 0; index < listed; index++) inputs[index] = ~inputs[index];
    for (let place = from; place < from + count; place++) {
      const card = drawn[place];
      let at = 0;
      while (unseen[at] !== card) at++;
      unseen[at] = unseen[--this.unseenCount];
      inputs[listed++] = ~(input.LEFT + 2 * input.USUAL_KIND_OF[card] + --copies[KIND_OF[card]]);
      this.countIn(card, -1);
    }
    if (fledRoom !== undefined) {
      listed = this.listFlight(listed, fledRoom);
      for (let turn = 0; turn < ROOM_SIZE; turn++)
        this.fled[this.fledCount++] = fledRoom[fledPlace(this.reversed, turn)];
    }
    if (this.unseenCount > 0) this.kernel.sum(this.slot, before.slot, this.listTotals(listed));
  }

  /** The network's log-odds of winning after a room, with `carried` left over. */
  afterRoom(status: Status, carried: Card): number {
    return (
      this.kernel.evaluate(this.slot, this.listHero(0, status, input.USUAL_KIND_OF[carried])) +
      this.surplus(status)
    );
  }

  afterFlight(status: Status, room: Uint8Array): number {
    return (
      this.kernel.evaluate(this.slot, this.listHero(this.listFlight(0, room), status, 0)) +
      this.surplus(status)
    );
  }

  /** For training: lists every input behind `afterRoom` or `afterFlight` in the kernel, and returns how many. */
  listAll(status: Status, carried: Card, fledRoom: Uint8Array | undefined): number {
    const listed = this.listDeck();
    if (fledRoom === undefined) return this.listHero(listed, status, input.USUAL_KIND_OF[carried]);
    return this.listHero(this.listFlight(listed, fledRoom), status, 0);
  }

  private surplus(status: Status): number {
    return SURPLUS_WORTH * Math.max(0, healthOf(status) - this.mostHealthKnown);
  }

  private takeUnseen(position: ScoundrelPosition, random: Random): void {
    const { unseen } = position;
    for (let place = 0; place < unseen.length; place++) this.unseen[place] = unseen[place];
    this.unseenCount = unseenInDeck(position);
    if (this.unseenCount > 0 && this.unseenCount < unseen.length)
      random.shuffle(this.unseen, 0, unseen.length);
  }

  private copyFrom(other: Belief): void {
    this.unseen.set(other.unseen);
    this.fled.set(other.fled);
    this.copies.set(other.copies);
    this.unseenCount = other.unseenCount;
    this.fledCount = other.fledCount;
    this.monsters = other.monsters;
    this.potions = other.potions;
  }

  private tally(): void {
    this.monsters = this.potions = 0;
    this.copies.fill(0);
    for (let place = 0; place < this.unseenCount; place++) {
      this.copies[KIND_OF[this.unseen[place]]]++;
      this.countIn(this.unseen[place], 1);
    }
  }

  private countIn(card: Card, sign: number): void {
    this.monsters += sign * MONSTER_POINTS[card];
    this.potions += sign * POTION_POINTS[card];
  }

  // Each of these adds to the kernel's list of inputs, and returns its new length.

  private listDeck(): number {
    const { inputs, copies } = this;
    let listed = 0;
    for (let kind = 1; kind < USUAL_KINDS; kind++) {
      // Both copies are written, and kept only if they are there: a branch here would be mispredicted.
      inputs[listed] = input.LEFT + 2 * kind;
      inputs[listed + 1] = input.LEFT + 2 * kind + 1;
      listed += copies[kind];
    }
    for (let card = makeCard(JACK, CLUBS); card < MOST_CARDS; card++) {
      if (KIND_OF[card] >= USUAL_KINDS && copies[KIND_OF[card]] > 0)
        inputs[listed++] = input.LEFT + 2 * input.USUAL_KIND_OF[card];
    }
    for (let place = 0; place < this.fledCount; place++)
      listed = this.listFled(listed, this.fled[place], place);
    return this.listTotals(listed);
  }

  private listTotals(listed: number): number {
    const { inputs } = this;
    inputs[listed] = input.UNSEEN_COUNT + Math.min(input.MOST_UNSEEN, this.unseenCount);
    inputs[listed + 1] = input.UNSEEN_MONSTERS + (this.monsters >> 3);
    inputs[listed + 2] = input.UNSEEN_POTIONS + (Math.min(input.MOST_POTIONS, this.potions) >> 2);
    return listed + 3;
  }

  private listFlight(from: number, room: Uint8Array): number {
    let listed = from;
    for (let place = 0; place < ROOM_SIZE; place++)
      listed = this.listFled(listed, room[place], this.fledCount + place);
    return listed;
  }

  private listFled(listed: number, card: Card, place: number): number {
    const { inputs } = this;
    const kind = input.USUAL_KIND_OF[card];
    inputs[listed] = input.FLED + kind;
    inputs[listed + 1] =
      input.FLED_IN_FLIGHT + Math.min(input.MOST_FLIGHTS - 1, place >> 2) * input.SORTS + input.SORT_OF[kind];
    inputs[listed + 2] = input.LEFT + 2 * kind;
    return listed + 3;
  }

  private listHero(listed: number, status: Status, carriedKind: number): number {
    const { inputs } = this;
    const health = Math.min(this.mostHealthKnown, healthOf(status));
    const weapon = Math.min(input.STRONGEST_WEAPON, weaponOf(status));
    const reach = reachOf(status);
    inputs[listed] = input.HEALTH + health;
    inputs[listed + 1] = input.HEALTH_IN_FOURS + (health >> 2);
    inputs[listed + 2] = input.HEALTH_IN_SHIFTED_FOURS + ((health + 2) >> 2);
    inputs[listed + 3] = input.HEALTH_IN_EIGHTS + (health >> 3);
    inputs[listed + 4] = input.HEALTH_IN_SHIFTED_EIGHTS + ((health + 4) >> 3);
    inputs[listed + 5] = input.WEAPON + weapon;
    inputs[listed + 6] = input.REACH + reach;
    inputs[listed + 7] = input.ARMS + ((weapon + 1) >> 1) * input.ARMS_SIDE + (((reach + 1) / 3) | 0);
    inputs[listed + 8] = input.CARRIED + carriedKind;
    inputs[listed + 9] = input.CARRIED_SORT + input.SORT_OF[carriedKind];
    inputs[listed + 10] = input.LEFT + 2 * carriedKind;
    return listed + 11;
  }
}

const MONSTER_POINTS = Uint8Array.from(KIND_OF, (_, card) => (isMonster(card) ? strength(card) : 0));
const POTION_POINTS = Uint8Array.from(KIND_OF, (_, card) => (isPotion(card) ? strength(card) : 0));
