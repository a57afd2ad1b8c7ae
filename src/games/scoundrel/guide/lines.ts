// The sentences of Scoundrel's strategy card: a point count for the ways through a room, and for fleeing it.
import { adding, Row } from "../../../ai/guide/row.js";
import { ACE, JACK, LOWEST_RANK } from "../../../core/cards.js";
import type { GuideLine } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";

/** A monster of this strength or more is *big*. */
export const BIG = 10;
/** A divisor that leaves nothing of any count. */
const NOTHING = 9999;

export const MONSTER_PRICES = new Row("monster", {
  about: "what a monster costs",
  from: [2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  starts: [2, 4, 6, 7, 9, 11, 14, 17, 21, 25, 30],
  step: 1,
  least: LOWEST_RANK,
  most: ACE,
  label: (strength) => (strength < JACK ? String(strength) : "JQKA"[strength - JACK]),
});

export const LINES: readonly GuideLine[] = [
  {
    name: "ways",
    write: () =>
      "Before each move, try the ways to finish the room alive, add up lines 2 to 8 for what each way leaves you with, and begin the way with the most points (in the last room, which leaves no card to carry, the way with the most health).",
    instead: "play the cards at random",
  },
  {
    name: "health",
    blanks: {
      lowHealth: { about: "health up to this counts 1 more a point", start: 8, step: 1.5, min: 0 },
      highHealth: { about: "so does health up to this", start: 15, step: 2, min: 0 },
    },
    write: (n) =>
      `Health counts 2 a point, 1 more for each of its first ${n.highHealth} points, and 1 more again for each of its first ${n.lowHealth}.`,
    instead: "count 3 for each point of health",
    dropped: { lowHealth: 0, highHealth: 99 },
  },
  {
    name: "weapon",
    blanks: {
      edge: { about: "a weapon's edge is its strength less this", start: 3, step: 0.4, min: 0, max: ACE },
      span: { about: "a weapon's span is its reach less this", start: 4, step: 0.8, min: 0, max: ACE },
    },
    write: (n) =>
      `The weapon in your hand counts half its edge times its span, where the edge is its strength less ${n.edge}, and the span is its reach (the strongest monster that it may hit, 14 when fresh) less ${n.span}, and neither goes below 0.`,
    instead: "count nothing for the weapon in your hand",
  },
  {
    name: "count",
    blanks: {
      countFrom: { about: "the running count starts here", start: -1, step: 0.8 },
      countReach: { about: "least reach that gains the count", start: 12, step: 0.8, min: 2, max: ACE },
    },
    write: (n) =>
      `Keep a running count that starts at ${points(n.countFrom)} and changes only when you finish a room, up 1 for the room and down 1 for each big monster (${BIG}, J, Q, K or A) killed in it, and while the count is above 0 add it to any reach of ${n.countReach} or more when you work out a span.`,
    instead: "keep no count",
    dropped: { countFrom: -99 },
  },
  {
    name: "monster",
    blanks: MONSTER_PRICES.blanks,
    write: (n) =>
      `A monster that you carry to the next room takes off its price (${MONSTER_PRICES.write(n)}).`,
    instead: "count nothing for a carried monster's price",
  },
  {
    name: "hit",
    blanks: { hit: { about: "added for a carried monster that the weapon may hit", start: 0, step: 1.2 } },
    write: (n) =>
      `If the weapon that you are left with may hit the carried monster, add the smaller of their two strengths${n.hit === 0 ? "" : `, and then ${adding(n.hit)}`}.`,
    instead: "add nothing for it",
  },
  {
    name: "potion",
    blanks: {
      potion: { about: "what each point of a potion counts", start: 2.5, step: 0.25, min: 0 },
      potionPlus: { about: "added for any potion", start: 2, step: 1.2 },
    },
    write: (n) =>
      `A potion that you carry counts ${n.potion} times its strength${n.potionPlus === 0 ? "" : `, and then ${adding(n.potionPlus)}`}.`,
    instead: "count nothing for a carried potion",
  },
  {
    name: "spare",
    blanks: {
      spare: { about: "what each point of a carried weapon's edge counts", start: 6, step: 0.4, min: 0 },
      sparePlus: { about: "added for any carried weapon", start: 3, step: 1.5 },
      overlap: { about: "divides the lesser of two weapons, which is lost", start: 4, step: 0.8, min: 1 },
    },
    write: (n) =>
      `A weapon that you carry counts ${n.spare} times its edge, less 1/${n.overlap} of the smaller of that figure and line 3's${n.sparePlus === 0 ? "" : `, and then ${adding(n.sparePlus)}`}.`,
    instead: "count nothing for a carried weapon",
    dropped: { spare: 0, sparePlus: 0, overlap: NOTHING },
  },
  {
    name: "flee",
    blanks: {
      fledWeapon: { about: "what each point of a fled weapon's edge counts", start: 5, step: 0.4, min: 0 },
      flee: { about: "added for fleeing", start: -7, step: 1.5 },
    },
    write: (n) =>
      `Flee, when you may, if no way leaves you alive or if this total beats the best way: your health and weapon as they are now, plus each potion in the room as in line 7, plus ${n.fledWeapon} times the edge of each weapon in it, less the price of each monster in it, and then ${adding(n.flee)}.`,
    instead: "never flee",
  },
  {
    name: "armed",
    blanks: { armed: { about: "divides the held weapon, to add for fleeing", start: 4, step: 0.7, min: 1 } },
    write: (n) => `To the total for fleeing add 1/${n.armed} of what the weapon in your hand counts.`,
    instead: "add nothing for it",
    dropped: { armed: NOTHING },
  },
  {
    name: "company",
    blanks: { crowd: { about: "added for each further big monster in a fled room", start: -7, step: 1.5 } },
    write: (n) =>
      `Fled cards come back together, so to that total also add the edge of the room's strongest weapon (if any) once for each big monster in the room, and ${adding(n.crowd)} for each big monster after the first.`,
    instead: "judge the fled cards one by one",
  },
  {
    name: "ties",
    write: () =>
      "Round each half or other fraction down as you go, and among moves that begin equally good ways (or among all, if none leaves you alive) play the card that has been in the room longest, bare-handed before armed.",
    instead: "play the newest such card, armed before bare-handed",
  },
];
