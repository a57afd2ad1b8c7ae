// The sensible orders in which to play up to three cards. Searches meet the same three again and again, so each
// three is worked out once, by the engine's own hero, in a form that holds for any health.
import { smaller } from "../../../core/branchless.js";
import { ACE, type Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { Hero } from "../rules/hero.js";
import { isMonster, strength, withWeapon } from "../rules/moves.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { type Line, withMove } from "./line.js";
import { KINDS } from "./status.js";

/** What one order of cards does, packed into an integer. It is never 0. */
export type Play = number;

const CHANGE_BIAS = 64;

function makePlay(need: number, change: number, ceiling: number, weapon: number, reach: number): Play {
  return need | ((change + CHANGE_BIAS) << 6) | (ceiling << 13) | (reach << 20) | (weapon << 24);
}

/** The least health that survives the play. */
export function needOf(play: Play): number {
  return play & 63;
}

function changeOf(play: Play): number {
  return ((play >> 6) & 127) - CHANGE_BIAS;
}

/** The most health that the play can leave, since potions do not heal past the ceiling. */
function ceilingOf(play: Play): number {
  return (play >> 13) & 127;
}

/** `shortfall` is how far the player's ceiling lies below the table's. At 0 or less, the play is fatal. */
export function healthAfter(play: Play, health: number, shortfall: number): number {
  return smaller(health + changeOf(play), ceilingOf(play) - shortfall);
}

export function reachAfter(play: Play): number {
  return (play >> 20) & 15;
}

export function weaponAfter(play: Play): number {
  return play >> 24;
}

/** Orders plays by weapon, then by reach. */
function armsOf(play: Play): number {
  return play >> 20;
}

function beats(play: Play, other: Play): boolean {
  return (
    weaponAfter(play) === weaponAfter(other) &&
    reachAfter(play) >= reachAfter(other) &&
    needOf(play) <= needOf(other) &&
    changeOf(play) >= changeOf(other) &&
    ceilingOf(play) >= ceilingOf(other)
  );
}

const WEAPON_VALUES = ACE + 1;
const TRIPLES = (KINDS * (KINDS + 1) * (KINDS + 2)) / 6;
const PAIRS_BELOW = Int32Array.from({ length: KINDS }, (_, kind) => (kind * (kind + 1)) / 2);
const TRIPLES_BELOW = Int32Array.from({ length: KINDS }, (_, kind) => (kind * (kind + 1) * (kind + 2)) / 6);
/** Six orders of three monsters, each fought in two ways, and the 0 that ends a page. */
const LONGEST_PAGE = 6 * 8 + 1;

/** Names the page for three kinds in rising order, where 0 is no card. Reach counts only by which it can hit. */
export function pageKey(
  a: number,
  b: number,
  c: number,
  weapon: number,
  reach: number,
  potionSpent: number,
): number {
  // A monster's kind is one below its strength, and the other kinds are beyond any reach.
  const inReach = ((a - reach) >>> 31) + ((b - reach) >>> 31) + ((c - reach) >>> 31);
  const triple = TRIPLES_BELOW[c] + PAIRS_BELOW[b] + a;
  return ((potionSpent * WEAPON_VALUES + weapon) * 4 + inReach) * TRIPLES + triple;
}

function doubled(items: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * items.length);
  larger.set(items);
  return larger;
}

export class PlayTable {
  /** Where each page starts in `plays`, or 0 if it is not written yet. */
  readonly pages = new Int32Array(2 * WEAPON_VALUES * 4 * TRIPLES);
  /** A page has the best weapon first, and ends with 0. */
  plays = new Int32Array(1 << 14);
  /** Each play's moves, with 0, 1 and 2 for the page's first, second and third card. */
  orders = new Int32Array(1 << 14);
  /** The page being written, or the next one. */
  private start = 1;
  private end = 1;
  private cards: readonly Card[] = [];
  private readonly hero: Hero;

  constructor(
    rules: ScoundrelRules,
    readonly ceiling: number,
  ) {
    this.hero = new Hero({ ...rules, maxHealth: ceiling });
  }

  /** Writes a page, and returns its start. `cards` are in the order of their kinds. */
  write(key: number, cards: readonly Card[], weapon: number, reach: number, potionSpent: boolean): number {
    const { start } = this;
    if (start + LONGEST_PAGE > this.plays.length) {
      this.plays = doubled(this.plays);
      this.orders = doubled(this.orders);
    }
    // The page is for the longest reach that hits the same monsters. A reader shortens it to its own.
    const missed = cards.find((card) => isMonster(card) && strength(card) > reach);
    const longest = weapon === 0 ? 0 : missed === undefined ? ACE : strength(missed) - 1;
    this.cards = cards;
    this.extend(makePlay(1, 0, this.hero.fullHealth, weapon, longest), potionSpent, 0, 0, 0);
    this.plays[this.end] = 0;
    this.start = ++this.end;
    this.pages[key] = start;
    return start;
  }

  /** `played` has a bit for each of the `depth` cards that `play` has used. */
  private extend(play: Play, potionSpent: boolean, order: Line, played: number, depth: number): void {
    const { cards, hero } = this;
    if (depth === cards.length) {
      this.keep(play, order);
      return;
    }
    for (let index = 0; index < cards.length; index++) {
      if ((played >> index) & 1) continue;
      const card = cards[index];
      hero.weaponReach = reachAfter(play);
      const fights = isMonster(card) && hero.canUseWeapon(card) ? 2 : 1;
      for (let armed = 0; armed < fights; armed++) {
        const next = this.after(play, potionSpent, armed ? withWeapon(card) : card);
        const line = withMove(order, depth, armed ? withWeapon(index) : index);
        if (next !== 0) this.extend(next, hero.potionSpent, line, played | (1 << index), depth + 1);
      }
    }
  }

  /** 0 if no health survives it. */
  private after(play: Play, potionSpent: boolean, move: Move): Play {
    const { hero } = this;
    // From no health at all, what the hero ends with is what the move heals or hurts.
    hero.health = 0;
    hero.weapon = weaponAfter(play);
    hero.weaponReach = reachAfter(play);
    hero.potionSpent = potionSpent;
    hero.play(move);
    const change = changeOf(play) + hero.health;
    const ceiling = Math.min(hero.fullHealth, ceilingOf(play) + hero.health);
    if (ceiling <= 0) return 0;
    return makePlay(Math.max(needOf(play), 1 - change), change, ceiling, hero.weapon, hero.weaponReach);
  }

  /** Puts `play` on the page unless one there beats it, and drops those that it beats. */
  private keep(play: Play, order: Line): void {
    const { plays, orders, start } = this;
    for (let at = start; at < this.end; at++) if (beats(plays[at], play)) return;
    let end = start;
    for (let at = start; at < this.end; at++) {
      if (beats(play, plays[at])) continue;
      plays[end] = plays[at];
      orders[end++] = orders[at];
    }
    this.end = end + 1;
    for (; end > start && armsOf(plays[end - 1]) < armsOf(play); end--) {
      plays[end] = plays[end - 1];
      orders[end] = orders[end - 1];
    }
    plays[end] = play;
    orders[end] = order;
  }
}

const HIGHEST_CEILING = 99;
const tables = new Map<string, PlayTable>();

/** One table serves all searches in which cards play alike. What it already holds changes only their speed. */
export function playTableFor(rules: ScoundrelRules): PlayTable {
  // A lower ceiling only lowers the end of a play, unless one monster can kill between two potions that both heal.
  const ceiling =
    rules.potions === "any" && fullHealthOf(rules) <= ACE ? fullHealthOf(rules) : HIGHEST_CEILING;
  const key = [ceiling, rules.wear, rules.potions].join();
  const table = tables.get(key) ?? new PlayTable(rules, ceiling);
  tables.set(key, table);
  return table;
}
