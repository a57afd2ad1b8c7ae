// Lists the ways through a room. Nothing is revealed until a room is finished, so a search can treat a whole
// room as one choice.
import { type Card, NO_CARD } from "../../core/cards.js";
import type { Move } from "../../core/game.js";
import { Hero, type HeroStatus } from "../../games/scoundrel/hero.js";
import {
  isPotion,
  isWeapon,
  ROOM_SIZE,
  type ScoundrelRules,
  withWeapon,
} from "../../games/scoundrel/rules.js";
import { healthOf, isAsGood, KIND_OF, reachOf, type Status, statusOf, weaponOf } from "./status.js";

/** Up to three moves, a byte each from the lowest. Each is stored plus one, so that 0 ends the line. */
export type Line = number;

export function lineOf(move: Move): Line {
  return move + 1;
}

export function firstMove(line: Line): Move {
  return (line & 255) - 1;
}

export function restOf(line: Line): Line {
  return line >> 8;
}

export function movesOf(line: Line): Move[] {
  return line === 0 ? [] : [firstMove(line), ...movesOf(restOf(line))];
}

/** Four cards to carry, six orders of the rest, and the weapon or not for each of three. */
export const MOST_WAYS = 192;

// What the last play was. Plays whose order cannot matter are tried in one order only.
const FREE = 0;
const POTION = 1;
const BARE_HANDED = 2;

/** The ways that the hero survives, less those that another beats while carrying the same card. */
export class RoomWays {
  count = 0;
  readonly statuses = new Int32Array(MOST_WAYS);
  /** `NO_CARD` after the last room. */
  readonly carried = new Int8Array(MOST_WAYS);
  readonly lines = new Int32Array(MOST_WAYS);

  private readonly room = new Uint8Array(ROOM_SIZE);
  /** For each place, a bit for an earlier place that holds its twin. */
  private readonly twins = new Uint8Array(ROOM_SIZE);
  /** The hero before each play, and after the last. */
  private readonly heroes: Hero[];
  private plays = 0;

  constructor(rules: ScoundrelRules) {
    this.heroes = Array.from({ length: ROOM_SIZE }, () => new Hero(rules));
  }

  /** Lists the ways to finish a room that may have been begun. */
  listFrom(hero: HeroStatus, room: ArrayLike<Card>, toPlay: number): void {
    this.heroes[0].copyFrom(hero);
    for (let place = 0; place < room.length; place++) this.room[place] = room[place];
    this.search(room.length, toPlay);
  }

  /** Lists the ways through the new room that starts at `cards[from]` and has `size` cards. */
  list(status: Status, cards: Uint8Array, from: number, size: number): void {
    const hero = this.heroes[0];
    hero.health = healthOf(status);
    hero.weapon = weaponOf(status);
    hero.weaponReach = reachOf(status);
    hero.enterRoom();
    for (let place = 0; place < size; place++) this.room[place] = cards[from + place];
    this.search(size, size === ROOM_SIZE ? ROOM_SIZE - 1 : size);
  }

  private search(size: number, plays: number): void {
    const { room, twins } = this;
    for (let place = 0; place < size; place++) {
      twins[place] = 0;
      for (let earlier = 0; earlier < place; earlier++) {
        if (KIND_OF[room[earlier]] === KIND_OF[room[place]]) twins[place] = 1 << earlier;
      }
    }
    this.count = 0;
    this.plays = plays;
    this.tryCards(0, (1 << size) - 1, 0, FREE, NO_CARD);
  }

  /** `left` has a bit for each place that still holds a card. */
  private tryCards(depth: number, left: number, line: Line, last: number, lastCard: Card): void {
    const hero = this.heroes[depth];
    for (let places = left; places !== 0; places &= places - 1) {
      const bit = places & -places;
      const place = 31 - Math.clz32(bit);
      if ((this.twins[place] & left) !== 0) continue;
      const card = this.room[place];
      if (isPotion(card)) {
        if (last !== POTION || card < lastCard)
          this.tryMove(card, card, depth, left ^ bit, line, POTION, false);
      } else if (isWeapon(card)) {
        if (last === FREE) this.tryMove(card, card, depth, left ^ bit, line, FREE, false);
      } else {
        const afterPotion = last === POTION;
        if (last !== BARE_HANDED && hero.canUseWeapon(card)) {
          this.tryMove(withWeapon(card), card, depth, left ^ bit, line, FREE, afterPotion);
        }
        if (last !== BARE_HANDED || KIND_OF[card] <= KIND_OF[lastCard]) {
          this.tryMove(card, card, depth, left ^ bit, line, BARE_HANDED, afterPotion);
        }
      }
    }
  }

  private tryMove(
    move: Move,
    card: Card,
    depth: number,
    left: number,
    line: Line,
    play: number,
    fightAfterPotion: boolean,
  ): void {
    const { heroes } = this;
    const hero = heroes[depth + 1];
    hero.copyFrom(heroes[depth]);
    hero.play(move);
    if (hero.dead) return;
    // A potion heals at least as much after a fight, so it comes first only to survive one.
    if (fightAfterPotion && heroes[depth].health - hero.health < heroes[depth - 1].health) return;
    const longer = line | (lineOf(move) << (8 * depth));
    if (depth + 1 < this.plays) this.tryCards(depth + 1, left, longer, play, card);
    else this.keep(statusOf(hero), left === 0 ? NO_CARD : this.room[31 - Math.clz32(left)], longer);
  }

  private keep(status: Status, card: Card, line: Line): void {
    const { statuses, carried, lines } = this;
    let count = this.count;
    for (let way = count - 1; way >= 0; way--) {
      if (carried[way] !== card) continue;
      if (isAsGood(statuses[way], status)) return;
      if (isAsGood(status, statuses[way])) {
        count--;
        statuses[way] = statuses[count];
        carried[way] = carried[count];
        lines[way] = lines[count];
      }
    }
    statuses[count] = status;
    carried[count] = card;
    lines[count] = line;
    this.count = count + 1;
  }
}
