// The sensible orders in which to play up to three cards. Searches meet the same three again and again, so each
// is worked out once, by the engine's own hero, in a form that holds for any health.
import { ACE, type Card } from "../../../core/cards.js";
import { Hero } from "../rules/hero.js";
import { isMonster, type ScoundrelRules, strength, withWeapon } from "../rules/rules.js";
import { type Line, withMove } from "./line.js";
import { KINDS } from "./status.js";

/** A play's entry in `PlayTable.plays`. A `NEED` of 0 ends a page. */
export const NEED = 0;
export const CHANGE = 1;
export const CEILING = 2;
export const WEAPON = 3;
export const REACH = 4;
/** Three bytes: a line whose cards are 0, 1 and 2, for the first, second and third card of the page. */
export const ORDER = 5;
export const PLAY_BYTES = 8;

interface Play {
  /** The least health that survives it. */
  readonly need: number;
  /** It leaves the hero's health plus `change`, but no more than `ceiling`. */
  readonly change: number;
  readonly ceiling: number;
  readonly weapon: number;
  readonly reach: number;
  readonly potionSpent: boolean;
  readonly order: Line;
}

const WEAPON_VALUES = ACE + 1;
const TRIPLES = (KINDS * (KINDS + 1) * (KINDS + 2)) / 6;
const PAIRS_BELOW = Int32Array.from({ length: KINDS }, (_, kind) => (kind * (kind + 1)) / 2);
const TRIPLES_BELOW = Int32Array.from({ length: KINDS }, (_, kind) => (kind * (kind + 1) * (kind + 2)) / 6);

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
  return ((potionSpent * WEAPON_VALUES + weapon) * TRIPLES + triple) * 4 + inReach;
}

function beats(play: Play, other: Play): boolean {
  return (
    play.weapon === other.weapon &&
    play.reach >= other.reach &&
    play.need <= other.need &&
    play.change >= other.change &&
    play.ceiling >= other.ceiling
  );
}

export class PlayTable {
  /** Where each page starts in `plays`, or 0 if it is not written yet. Its plays have the best weapon first. */
  readonly pages = new Int32Array(2 * WEAPON_VALUES * TRIPLES * 4);
  plays = new Int8Array(1 << 16);
  private used = PLAY_BYTES;
  private readonly hero: Hero;
  private found: Play[] = [];

  constructor(rules: ScoundrelRules) {
    this.hero = new Hero(rules);
  }

  /** Writes a page, and returns its start. `cards` are in the order of their kinds. */
  write(key: number, cards: readonly Card[], weapon: number, reach: number, potionSpent: boolean): number {
    // The page is for the longest reach that hits the same monsters. A reader shortens it to its own.
    const missed = cards.find((card) => isMonster(card) && strength(card) > reach);
    const longest = weapon === 0 ? 0 : missed === undefined ? ACE : strength(missed) - 1;
    const ceiling = this.hero.fullHealth;
    this.found = [];
    this.extend({ need: 1, change: 0, ceiling, weapon, reach: longest, potionSpent, order: 0 }, cards, 0, 0);
    this.found.sort((one, other) => other.weapon - one.weapon || other.reach - one.reach);

    const start = this.used;
    this.used += (this.found.length + 1) * PLAY_BYTES;
    if (this.used > this.plays.length) {
      const larger = new Int8Array(2 * this.plays.length);
      larger.set(this.plays);
      this.plays = larger;
    }
    for (const [index, play] of this.found.entries()) this.store(start + index * PLAY_BYTES, play);
    this.pages[key] = start;
    return start;
  }

  private store(at: number, play: Play): void {
    const { plays } = this;
    plays[at + NEED] = play.need;
    plays[at + CHANGE] = play.change;
    plays[at + CEILING] = play.ceiling;
    plays[at + WEAPON] = play.weapon;
    plays[at + REACH] = play.reach;
    for (let move = 0; move < PLAY_BYTES - ORDER; move++) plays[at + ORDER + move] = play.order >> (8 * move);
  }

  /** `played` has a bit for each of `cards` that `play` has used. */
  private extend(play: Play, cards: readonly Card[], played: number, depth: number): void {
    if (play.ceiling <= 0) return;
    if (depth === cards.length) {
      if (this.found.some((other) => beats(other, play))) return;
      this.found = this.found.filter((other) => !beats(play, other));
      this.found.push(play);
      return;
    }
    for (let index = 0; index < cards.length; index++) {
      if ((played >> index) & 1) continue;
      const card = cards[index];
      const more = played | (1 << index);
      this.extend(this.after(play, card, withMove(play.order, depth, index)), cards, more, depth + 1);
      this.hero.weaponReach = play.reach;
      if (isMonster(card) && this.hero.canUseWeapon(card)) {
        const order = withMove(play.order, depth, withWeapon(index));
        this.extend(this.after(play, withWeapon(card), order), cards, more, depth + 1);
      }
    }
  }

  private after(play: Play, move: number, order: Line): Play {
    const { hero } = this;
    // From no health at all, what the hero ends with is what the move heals or hurts.
    hero.health = 0;
    hero.weapon = play.weapon;
    hero.weaponReach = play.reach;
    hero.potionSpent = play.potionSpent;
    hero.play(move);
    const change = play.change + hero.health;
    return {
      need: Math.max(play.need, 1 - change),
      change,
      ceiling: Math.min(hero.fullHealth, play.ceiling + hero.health),
      weapon: hero.weapon,
      reach: hero.weaponReach,
      potionSpent: hero.potionSpent,
      order,
    };
  }
}

const tables = new WeakMap<ScoundrelRules, PlayTable>();

/** One table serves all searches under the same rules. What is in it already changes their speed and nothing else. */
export function playTableFor(rules: ScoundrelRules): PlayTable {
  const table = tables.get(rules) ?? new PlayTable(rules);
  tables.set(rules, table);
  return table;
}
