// Scoundrel's strategy card: a point count for the ways through a room, and for fleeing it.
import { adding, NEVER, plus } from "../../../ai/guide/row.js";
import { ACE } from "../../../core/cards.js";
import type { GuideLine, GuidePart } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import type { scoundrel } from "../rules/game.js";
import { FLEE } from "../rules/moves.js";
import { BIG, MONSTER_PRICES } from "./point-count.js";
import { RoomCount, RunningCount } from "./room-count.js";

const LINES: readonly GuideLine<object, RoomCount>[] = [
  {
    name: "ways",
    write: () =>
      "Try the ways to finish the room alive, add up lines 2 to 8 for the health, weapon and carried card that each leaves, and play the way with the most points (or, in a last room that leaves no card to carry, the most health).",
    decide: ({ move }) => move,
    instead: "play the way that leaves the most health",
    plainly: (count) => count.healthiestMove(),
  },
  {
    name: "health",
    blanks: {
      lowHealth: { about: "health up to this counts 1 more a point", step: 1.5, min: 0 },
      lastHealth: { about: "and up to this, 1 more again", step: 1.5, min: 0 },
    },
    write: (n) =>
      `Health counts 3 a point, with 1 more for each of its first ${n.lowHealth} points, and 1 more again for each of its first ${n.lastHealth}.`,
    instead: "count 3 for each point of health",
    dropped: { lowHealth: 0, lastHealth: 0 },
  },
  {
    name: "weapon",
    blanks: {
      edge: { about: "a weapon's edge is its strength less this", step: 0.4, min: 0, max: ACE },
      span: { about: "a weapon's span is its reach less this", step: 0.8, min: 0, max: ACE },
    },
    write: (n) =>
      `The weapon in your hand counts its edge times its span, halved, where the edge is its strength less ${n.edge}, and the span is its reach (the strongest monster that it may hit, 14 when fresh) less ${n.span}, and neither goes below 0.`,
    instead: "count nothing for the weapon in your hand",
  },
  {
    name: "count",
    blanks: {
      countFrom: { about: "the running count starts here", step: 0.8 },
      countReach: { about: "least reach that gains the count", step: 0.8, min: 2, max: ACE },
    },
    write: (n) =>
      `Keep a running count that starts at ${points(n.countFrom)} and changes only when you finish a room, up 1 for the room and down 1 for each big monster (${BIG}, J, Q, K or A) killed in it, and if the count was above 0 as this room began, add it to any reach of ${n.countReach} or more when you work out a span.`,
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
    blanks: { hit: { about: "added for a carried monster that the weapon may hit", step: 1.2 } },
    write: (n) =>
      `If the weapon that you are left with may hit the carried monster, add the smaller of their two strengths${n.hit === 0 ? "" : `, and then ${adding(n.hit)}`}.`,
    instead: "add nothing for it",
  },
  {
    name: "potion",
    blanks: {
      potion: { about: "what each point of a potion counts", step: 0.25, min: 0 },
      potionPlus: { about: "added for any potion", step: 1.2 },
    },
    write: (n) => `A potion that you carry counts ${n.potion} times its strength${plus(n.potionPlus)}.`,
    instead: "count nothing for a carried potion",
  },
  {
    name: "spare",
    blanks: {
      spare: { about: "what each point of a carried weapon's edge counts", step: 0.4, min: 0 },
      sparePlus: { about: "added for any carried weapon", step: 1.5 },
      overlap: { about: "divides the lesser of two weapons, which is lost", step: 0.8, min: 1 },
    },
    write: (n) =>
      `A weapon that you carry counts ${n.spare} times its edge${plus(n.sparePlus)}, less 1/${n.overlap} of whichever is smaller: ${n.spare} times its edge, or what the weapon in your hand counts.`,
    instead: "count nothing for a carried weapon",
    dropped: { spare: 0, sparePlus: 0, overlap: NEVER },
  },
  {
    name: "flee",
    blanks: {
      fledWeapon: { about: "what each point of a fled weapon's edge counts", step: 0.4, min: 0 },
      flee: { about: "added for fleeing", step: 1.5 },
    },
    write: (n) =>
      `Flee, when you may, if no way leaves you alive or if this total is above the best way's: what your health and weapon count now${plus(n.flee)}, plus each potion in the room as in line 7, plus ${n.fledWeapon} times the edge of each weapon in it, less the price of each monster in it.`,
    decide: (count) => (count.view.mayFlee && count.isFlightBetter ? FLEE : undefined),
    instead: "flee only if no way leaves you alive",
    plainly: (count) => (count.view.mayFlee && count.isFatal ? FLEE : undefined),
  },
  {
    name: "armed",
    blanks: { armed: { about: "divides the held weapon, to add for fleeing", step: 0.7, min: 1 } },
    write: (n) => `To the total for fleeing add 1/${n.armed} of what the weapon in your hand counts.`,
    instead: "add nothing for it",
    dropped: { armed: NEVER },
  },
  {
    name: "company",
    blanks: {
      crowd: { about: "added for each further big monster in a fled room", step: 1.5 },
      glut: { about: "added for each further potion in it", step: 1.5 },
    },
    write: (n) =>
      `Fled cards come back together, so to that total also add the edge of the room's strongest weapon (if any) once for each big monster in the room, ${adding(n.crowd)} for each big monster after the first, and ${adding(n.glut)} for each potion after the first.`,
    instead: "judge the fled cards one by one",
  },
  {
    name: "ties",
    write: () =>
      "Round down each half or other share as soon as you take it, and at each move, among the moves that begin a best way (or among all, if no way leaves you alive), play the card that came into the room first, bare-handed before armed.",
    instead: "play the newest such card, armed before bare-handed",
  },
];

export const scoundrelGuide: GuidePart<typeof scoundrel, RunningCount, RoomCount> = {
  version: 1,
  remember: () => "one running count",
  lines: LINES,
  asked: ["flee", "ways"],
  notes: () => new RunningCount(),
  counts:
    ({ rules }) =>
    (numbers, without) =>
      new RoomCount(rules, numbers, without),
};
