// Lists the ways through a room. Nothing is revealed until a room is finished, so a search can treat a whole
// room as one choice. This is a fast copy of the rules, which a test holds to the engine.

import { ACE, type Card, NO_CARD, standardDeck } from "../../../core/cards.js";
import { larger, smaller } from "../../../core/fast/branchless.js";
import type { Move } from "../../../core/game.js";
import { Hero, type HeroStatus, UNARMED } from "../rules/hero.js";
import { FLEE, isMonster, isWeapon, ROOM_SIZE, strength, withWeapon } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import {
  armsOf,
  healthOf,
  isAsGood,
  makeStatus,
  reachOf,
  type Status,
  statusOf,
  weaponOf,
} from "./status.js";

/** Eight first moves, three cards to carry after each, four ways to play the other two, and the flight. */
export const MOST_WAYS = 8 * 3 * 4 + 1;

/** Where a way through a room leaves the player. */
export interface RoomEnd {
  readonly status: Status;
  /** `NO_CARD` after the last room. */
  readonly carried: Card;
}

/** Among the ends of a room, the flight from it. */
export const FLED: RoomEnd = { status: 0, carried: NO_CARD };

/** A card, with its strength in one of three fields above it. So monsters sort first, the strongest first. 0 is no card. */
type Entry = number;
const POTION_AT = 8;
const WEAPON_AT = 12;
const MONSTER_AT = 16;
const ENTRY_OF = Int32Array.from(
  standardDeck(),
  (card) =>
    card | (strength(card) << (isMonster(card) ? MONSTER_AT : isWeapon(card) ? WEAPON_AT : POTION_AT)),
);

const cardIn = (entry: Entry): Card => entry & 255;
const potionIn = (entry: Entry): number => (entry >> POTION_AT) & 15;
const weaponIn = (entry: Entry): number => (entry >> WEAPON_AT) & 15;
const monsterIn = (entry: Entry): number => entry >> MONSTER_AT;
const areAlike = (one: Entry, other: Entry): boolean => (one ^ other) >> POTION_AT === 0;

/** The six orders of three cards, one after another. */
const ORDERS = Uint8Array.of(0, 1, 2, 1, 0, 2, 2, 0, 1, 0, 2, 1, 1, 2, 0, 2, 1, 0);
const PLAYED = ROOM_SIZE - 1;

/** The ways that the hero survives, less those that another beats while carrying the same card. */
export class RoomWays {
  count = 0;
  readonly statuses = new Int32Array(MOST_WAYS);
  /** `NO_CARD` after the last room. */
  readonly carried = new Int8Array(MOST_WAYS);
  /** For each way, a bit for each of the sorted cards played that is fought with a weapon. */
  private readonly armed = new Uint8Array(MOST_WAYS);

  private readonly room = new Int32Array(ROOM_SIZE);
  private status: Status = 0;
  private potionSpent = false;
  // The card that is being carried, the first way that does, and what the other cards heal.
  private kept: Card = NO_CARD;
  private first = 0;
  private healing = 0;

  private readonly hero: Hero;
  private readonly everyPotionHeals: boolean;
  private readonly played = new Int32Array(PLAYED);
  /** Where the best order that was found starts in `ORDERS`. */
  private order = 0;

  constructor(rules: ScoundrelRules) {
    this.hero = new Hero(rules);
    this.everyPotionHeals = rules.potions === "any";
  }

  /** Lists the ways to finish a room that may have been begun. */
  listFrom(hero: HeroStatus, cards: readonly Card[], toPlay: number): void {
    for (let place = 0; place < ROOM_SIZE; place++)
      this.room[place] = place < cards.length ? ENTRY_OF[cards[place]] : 0;
    this.search(statusOf(hero), hero.potionSpent, toPlay < cards.length);
  }

  /** Lists the ways through the new room that starts at `cards[from]` and has `size` cards. */
  list(status: Status, cards: Uint8Array, from: number, size: number): void {
    for (let place = 0; place < ROOM_SIZE; place++)
      this.room[place] = place < size ? ENTRY_OF[cards[from + place]] : 0;
    this.search(status, false, size === ROOM_SIZE);
  }

  /** The way that leaves most health, or 0 if there is none. */
  healthiest(): number {
    const { statuses } = this;
    let best = 0;
    for (let way = 1; way < this.count; way++)
      if (healthOf(statuses[way]) > healthOf(statuses[best])) best = way;
    return best;
  }

  /** Adds a way's moves to `moves`. The place after the last way stands for the flight. */
  movesOf(way: number, moves: Move[] = []): Move[] {
    if (way === this.count) {
      moves.push(FLEE);
      return moves;
    }
    const armed = this.armed[way];
    this.kept = this.carried[way];
    this.bestOrder(armed, armsOf(this.statuses[way]), healthOf(this.statuses[way]));
    for (let turn = this.order; turn < this.order + PLAYED; turn++)
      if (this.played[ORDERS[turn]] !== 0) moves.push(this.moveFor(ORDERS[turn], armed));
    return moves;
  }

  private search(status: Status, potionSpent: boolean, carries: boolean): void {
    const { room } = this;
    sortFour(room);
    const a = room[0];
    const b = room[1];
    const c = room[2];
    const d = room[3];
    this.status = status;
    this.potionSpent = potionSpent;
    this.count = 0;
    if (!carries) {
      this.play(a, b, c, NO_CARD);
      return;
    }
    // Of twins, only one need be carried.
    this.play(b, c, d, cardIn(a));
    if (b !== 0 && !areAlike(a, b)) this.play(a, c, d, cardIn(b));
    if (c !== 0 && !areAlike(b, c)) this.play(a, b, d, cardIn(c));
    if (d !== 0 && !areAlike(c, d)) this.play(a, b, c, cardIn(d));
  }

  /** Adds the ways to play three sorted cards, those that end with better arms first. */
  private play(a: Entry, b: Entry, c: Entry, kept: Card): void {
    const potions = this.everyPotionHeals
      ? potionIn(a) + potionIn(b) + potionIn(c)
      : larger(potionIn(a), larger(potionIn(b), potionIn(c)));
    this.healing = this.potionSpent ? 0 : potions;
    this.kept = kept;
    this.first = this.count;
    const found = larger(weaponIn(a), larger(weaponIn(b), weaponIn(c)));
    if (found === UNARMED) this.withWeaponHeld(monsterIn(a), monsterIn(b), monsterIn(c));
    // Beside a monster, a second weapon can only be the last of the three.
    else
      this.withWeaponFound(
        monsterIn(a),
        monsterIn(b),
        found,
        weaponIn(b) === UNARMED ? UNARMED : weaponIn(c),
      );
  }

  /** Sparing the weapon, then using it on ever weaker monsters. A kill wears it as much as that and all stronger ones would. */
  private withWeaponHeld(first: number, second: number, third: number): void {
    const weapon = weaponOf(this.status);
    let reach = reachOf(this.status);
    let damage = first + second + third;
    let armed = 0;
    this.add(damage, armed, weapon, reach);
    for (let rest = first | (second << 4) | (third << 8), bit = 1; rest !== 0; rest >>= 4, bit <<= 1) {
      const monster = rest & 15;
      if (monster > reach) continue;
      damage -= smaller(monster, weapon);
      armed |= bit;
      reach = this.hero.reachAfter(monster);
      this.add(damage, armed, weapon, reach);
    }
  }

  /** What is done before the `found` weapon is taken does not wear it: so the old one, or a `spare`, is used up first. */
  private withWeaponFound(first: number, second: number, found: number, spare: number): void {
    const { hero } = this;
    const held = weaponOf(this.status);
    const reach = reachOf(this.status);
    const damage = first + second;
    const firstByOld = smaller(first, larger(spare, first <= reach ? held : UNARMED));
    const secondByOld = second <= reach ? smaller(second, held) : 0;
    const secondByWorn = firstByOld === 0 || second <= hero.reachAfter(first) ? secondByOld : 0;
    this.add(damage - firstByOld - secondByWorn, bitsOf(firstByOld, secondByWorn), found, ACE);
    if (first === 0) return;
    const firstByNew = smaller(first, found);
    const worn = hero.reachAfter(first);
    this.add(damage - firstByNew - secondByOld, bitsOf(firstByNew, secondByOld), found, worn);
    if (spare !== UNARMED) this.add(damage - firstByNew, bitsOf(firstByNew, 0), spare, ACE);
    if (second === 0) return;
    const firstByEither = second <= worn ? larger(firstByOld, firstByNew) : firstByOld;
    const secondByNew = smaller(second, found);
    this.add(
      damage - firstByEither - secondByNew,
      bitsOf(firstByEither, secondByNew),
      found,
      hero.reachAfter(second),
    );
  }

  /** Better arms come first, so a way need be compared only with the last one listed. */
  private add(damage: number, armed: number, weapon: number, reach: number): void {
    const { statuses, healing } = this;
    const arms = makeStatus(0, weapon, reach);
    const { fullHealth } = this.hero;
    const before = healthOf(this.status);
    const unspilled = before - damage + healing;
    if (unspilled <= 0) return;
    // Potions are best drunk last, or else first if none is spilled. Only in between does the order take finding.
    const isPlain = before > damage || before + healing <= fullHealth;
    const health = isPlain ? smaller(fullHealth, unspilled) : this.bestOrder(armed, arms, unspilled);
    if (health === 0) return;
    const after = health | arms;
    let way = this.count;
    if (way > this.first) {
      if (isAsGood(statuses[way - 1], after)) return;
      if (isAsGood(after, statuses[way - 1])) way--;
    }
    statuses[way] = after;
    this.carried[way] = this.kept;
    this.armed[way] = armed;
    this.count = way + 1;
  }

  /** The most health that the engine's hero can end with, along with these arms, or 0. It stops at `enough`. */
  private bestOrder(armed: number, arms: Status, enough: number): number {
    const { room, played } = this;
    for (let place = 0, next = 0; next < PLAYED; place++)
      if (room[place] === 0 || cardIn(room[place]) !== this.kept) played[next++] = room[place];
    let best = 0;
    for (let order = 0; order < ORDERS.length && best < enough; order += PLAYED) {
      const after = this.afterOrder(order, armed);
      if (armsOf(after) !== arms || healthOf(after) <= best) continue;
      best = healthOf(after);
      this.order = order;
    }
    return best;
  }

  /** 0 if it is fatal, or not legal. */
  private afterOrder(order: number, armed: number): Status {
    const { hero, status } = this;
    hero.health = healthOf(status);
    hero.weapon = weaponOf(status);
    hero.weaponReach = reachOf(status);
    hero.potionSpent = this.potionSpent;
    for (let turn = order; turn < order + PLAYED; turn++) {
      const entry = this.played[ORDERS[turn]];
      if (entry === 0) continue;
      const move = this.moveFor(ORDERS[turn], armed);
      if (move !== cardIn(entry) && !hero.canUseWeapon(cardIn(entry))) return 0;
      hero.play(move);
      if (hero.dead) return 0;
    }
    return statusOf(hero);
  }

  private moveFor(place: number, armed: number): Move {
    const card = cardIn(this.played[place]);
    return (armed >> place) & 1 ? withWeapon(card) : card;
  }
}

/** Which of two monsters meet a weapon, from the damage that this saves on each. */
function bitsOf(firstSaved: number, secondSaved: number): number {
  return smaller(1, firstSaved) | (smaller(1, secondSaved) << 1);
}

function sortFour(items: Int32Array): void {
  order(items, 0, 1);
  order(items, 2, 3);
  order(items, 0, 2);
  order(items, 1, 3);
  order(items, 1, 2);
}

/** The larger first. There is no branch, which random cards would mispredict half the time. */
function order(items: Int32Array, first: number, second: number): void {
  const gap = items[first] - items[second];
  const swap = gap & (gap >> 31);
  items[first] -= swap;
  items[second] += swap;
}
