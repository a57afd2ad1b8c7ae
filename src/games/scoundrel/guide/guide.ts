// Scoundrel's strategy card: a point count for the ways through a room, and for fleeing it.
import { adding, decision, plus, sumText, takesLastOfTies, term, ties } from "../../../ai/guide/lines.js";
import { ACE, type Card, JACK, LOWEST_RANK, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Choice, GuideNotes, GuidePart } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { DEATH, EveryOrder, type Points } from "../ai/every-order.js";
import type { scoundrel } from "../rules/game.js";
import type { HeroStatus } from "../rules/hero.js";
import {
  FLEE,
  formatScoundrelMove,
  isMonster,
  isPotion,
  isWeapon,
  ROOM_SIZE,
  strength,
} from "../rules/moves.js";

/** A monster of this strength or more is *big*. */
const BIG = 10;
const HEEDS = ["play"];

function isBigMonster(card: Card): boolean {
  return isMonster(card) && strength(card) >= BIG;
}

class RunningCount implements GuideNotes {
  readonly heeds = HEEDS;
  /** How far the count has moved, over the finished rooms. */
  change = 0;
  private played = 0;
  private bigMonsters = 0;

  observe({ kind, card }: GameEvent): void {
    if (kind !== "play") return;
    if (isBigMonster(card)) this.bigMonsters++;
    if (++this.played < ROOM_SIZE - 1) return;
    this.change += 1 - this.bigMonsters;
    this.played = this.bigMonsters = 0;
  }
}

type Turn = Choice<typeof scoundrel, RunningCount> & { readonly ways: EveryOrder };

const edgeOf = ({ n }: Turn, weapon: number): number => Math.max(0, weapon - n.edge);
const potionOf = ({ n }: Turn, card: Card): number => n.potion * strength(card) + n.potionPlus;
const priceOf = ({ table }: Turn, card: Card): number => table.monster.at(strength(card));

/** `held` is what the hero's weapon counts. */
function carriedOf(turn: Turn, card: Card, hero: HeroStatus, held: number): number {
  if (isMonster(card)) return hit.of(turn, card, hero) - monster.of(turn, card);
  return isPotion(card) ? potion.of(turn, card) : spare.of(turn, card, held);
}

function pointsOf(turn: Turn): Points {
  return (hero, carried) => {
    if (carried === NO_CARD) return hero.health;
    const held = weapon.of(turn, hero);
    return health.of(turn, hero) + held + carriedOf(turn, carried, hero, held);
  };
}

const way = decision<Turn>("ways", {
  says: () =>
    "Try the ways to finish the room alive, add up lines 2 to 8 for the health, weapon and carried card that each leaves, and play the way with the most points (or, in a last room that leaves no card to carry, the most health).",
  when: () => true,
  move: ({ ways }) => ways.move,
  instead: "play the way that leaves the most health",
  plainly: { move: ({ ways, view, legal }) => ways.search(view, legal, (hero) => hero.health).move },
});

const health = term<Turn, HeroStatus>("health", {
  blanks: {
    lowHealth: { about: "health up to this counts 1 more a point", step: 1.5, min: 0 },
    lastHealth: { about: "and up to this, 1 more again", step: 1.5, min: 0 },
  },
  says: ({ n }) =>
    `Health counts 3 a point, with 1 more for each of its first ${n.lowHealth} points, and 1 more again for each of its first ${n.lastHealth}.`,
  counts: ({ n }, { health }) => 3 * health + Math.min(health, n.lowHealth) + Math.min(health, n.lastHealth),
  instead: "count 3 for each point of health",
  plainly: (_, { health }) => 3 * health,
});

const weapon = term<Turn, HeroStatus>("weapon", {
  blanks: {
    edge: { about: "a weapon's edge is its strength less this", step: 0.4, min: 0, max: ACE },
    span: { about: "a weapon's span is its reach less this", step: 0.8, min: 0, max: ACE },
  },
  says: ({ n }) =>
    `The weapon in your hand counts its edge times its span, halved, where the edge is its strength less ${n.edge}, and the span is its reach (the strongest monster that it may hit, 14 when fresh) less ${n.span}, and neither goes below 0.`,
  counts: (turn, { weapon, weaponReach }) =>
    (edgeOf(turn, weapon) * Math.max(0, weaponReach + count.of(turn, weaponReach) - turn.n.span)) >> 1,
  instead: "count nothing for the weapon in your hand",
});

const count = term<Turn, number>("count", {
  blanks: {
    countFrom: { about: "the running count starts here", step: 0.8 },
    countReach: { about: "least reach that gains the count", step: 0.8, min: 2, max: ACE },
  },
  says: ({ n }) =>
    `Keep a running count that starts at ${points(n.countFrom)} and changes only when you finish a room, up 1 for the room and down 1 for each big monster (${BIG}, J, Q, K or A) killed in it, and if the count was above 0 as this room began, add it to any reach of ${n.countReach} or more when you work out a span.`,
  counts: ({ n, notes }, reach) => (reach >= n.countReach ? Math.max(0, n.countFrom + notes.change) : 0),
  instead: "keep no count",
});

const STRENGTHS = {
  from: [2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  trend: 1,
  least: LOWEST_RANK,
  most: ACE,
  label: (strength: number) => (strength < JACK ? String(strength) : "JQKA"[strength - JACK]),
} as const;

const monster = term<Turn, Card>("monster", {
  blanks: { monster: { about: "what a monster costs", step: 1, min: 0, bands: STRENGTHS } },
  says: ({ table }) => `A monster that you carry to the next room takes off its price (${table.monster}).`,
  counts: priceOf,
  instead: "count nothing for a carried monster's price",
});

const hit = term<Turn, Card, HeroStatus>("hit", {
  blanks: { hit: { about: "added for a carried monster that the weapon may hit", step: 1.2 } },
  says: ({ n }) =>
    `If the weapon that you are left with may hit the carried monster, add the smaller of their two strengths${n.hit === 0 ? "" : `, and then ${adding(n.hit)}`}.`,
  counts: ({ n }, card, hero) =>
    strength(card) <= hero.weaponReach ? Math.min(strength(card), hero.weapon) + n.hit : 0,
  instead: "add nothing for it",
});

const potion = term<Turn, Card>("potion", {
  blanks: {
    potion: { about: "what each point of a potion counts", step: 0.25, min: 0 },
    potionPlus: { about: "added for any potion", step: 1.2 },
  },
  says: ({ n }) => `A potion that you carry counts ${n.potion} times its strength${plus(n.potionPlus)}.`,
  counts: potionOf,
  instead: "count nothing for a carried potion",
});

const spare = term<Turn, Card, number>("spare", {
  blanks: {
    spare: { about: "what each point of a carried weapon's edge counts", step: 0.4, min: 0 },
    sparePlus: { about: "added for any carried weapon", step: 1.5 },
    overlap: { about: "divides the lesser of two weapons, which is lost", step: 0.8, min: 1 },
  },
  says: ({ n }) =>
    `A weapon that you carry counts ${n.spare} times its edge${plus(n.sparePlus)}, less 1/${n.overlap} of whichever is smaller: ${n.spare} times its edge, or what the weapon in your hand counts.`,
  counts(turn, card, held) {
    const worth = turn.n.spare * edgeOf(turn, strength(card));
    return worth + turn.n.sparePlus - Math.floor(Math.min(worth, held) / turn.n.overlap);
  },
  instead: "count nothing for a carried weapon",
});

/** The terms of the total for fleeing. */
function flightOf(turn: Turn): number[] {
  const { n, view } = turn;
  const terms = [health.of(turn, view), weapon.of(turn, view)];
  for (const card of view.room) {
    if (isMonster(card)) terms.push(0 - priceOf(turn, card));
    else terms.push(isPotion(card) ? potionOf(turn, card) : n.fledWeapon * edgeOf(turn, strength(card)));
  }
  terms.push(n.flee, armed.of(turn), company.of(turn));
  return terms;
}

const flee = decision<Turn>("flee", {
  blanks: {
    fledWeapon: { about: "what each point of a fled weapon's edge counts", step: 0.4, min: 0 },
    flee: { about: "added for fleeing", step: 1.5 },
  },
  says: ({ n }) =>
    `Flee, when you may, if no way leaves you alive or if this total is above the best way's: what your health and weapon count now${plus(n.flee)}, plus each potion in the room as in line 7, plus ${n.fledWeapon} times the edge of each weapon in it, less the price of each monster in it.`,
  when: (turn) => turn.view.mayFlee && flightOf(turn).reduce((sum, each) => sum + each) > turn.ways.best,
  move: () => FLEE,
  instead: "flee only if no way leaves you alive",
  plainly: { when: ({ view, ways }) => view.mayFlee && ways.best === DEATH },
});

const armed = term<Turn>("armed", {
  blanks: { armed: { about: "divides the held weapon, to add for fleeing", step: 0.7, min: 1 } },
  says: ({ n }) => `To the total for fleeing add 1/${n.armed} of what the weapon in your hand counts.`,
  counts: (turn) => Math.floor(weapon.of(turn, turn.view) / turn.n.armed),
  instead: "add nothing for it",
});

const company = term<Turn>("company", {
  blanks: {
    crowd: { about: "added for each further big monster in a fled room", step: 1.5 },
    glut: { about: "added for each further potion in it", step: 1.5 },
  },
  says: ({ n }) =>
    `Fled cards come back together, so to that total also add the edge of the room's strongest weapon (if any) once for each big monster in the room, ${adding(n.crowd)} for each big monster after the first, and ${adding(n.glut)} for each potion after the first.`,
  counts(turn) {
    let [big, potions, edge] = [0, 0, 0];
    for (const card of turn.view.room) {
      if (isBigMonster(card)) big++;
      else if (isPotion(card)) potions++;
      else if (isWeapon(card)) edge = Math.max(edge, edgeOf(turn, strength(card)));
    }
    return big * edge + Math.max(0, big - 1) * turn.n.crowd + Math.max(0, potions - 1) * turn.n.glut;
  },
  instead: "judge the fled cards one by one",
});

const oldest = ties(
  "Round down each half or other share as soon as you take it, and at each move, among the moves that begin a best way (or among all, if no way leaves you alive), play the card that came into the room first, bare-handed before armed.",
  "play the newest such card, armed before bare-handed",
);

export const scoundrelGuide: GuidePart<typeof scoundrel, Turn> = {
  version: 1,
  remember: () => "one running count",
  lines: [way, health, weapon, count, monster, hit, potion, spare, flee, armed, company, oldest],
  asked: [flee, way],
  notes: () => new RunningCount(),
  tools: ({ rules }) => ({ ways: new EveryOrder(rules) }),
  look: (turn) => void turn.ways.search(turn.view, turn.legal, pointsOf(turn), takesLastOfTies(turn)),
  show(turn, move) {
    const { n, view, notes, ways, rules } = turn;
    const isFullChoice = rules.flee === "never" ? view.room.length === ROOM_SIZE : view.mayFlee;
    if (!isFullChoice || ways.best === DEATH || weapon.of(turn, view) === 0 || !view.room.some(isBigMonster))
      return undefined;
    const { moves, hero, carried } = ways.follow(view, pointsOf(turn));
    const held = weapon.of(turn, hero);
    const total = sumText([health.of(turn, hero), held, carriedOf(turn, carried, hero, held)]);
    const working = [
      `The room is ${formatCards(view.room)}. You have ${view.health} health and a weapon of ${view.weapon} with a reach of ${view.weaponReach}, and the running count is ${points(n.countFrom + notes.change)}.`,
      `The best way is ${moves.map(formatScoundrelMove).join(" ")} (w is with the weapon). It leaves ${hero.health} health, a weapon of ${hero.weapon} with a reach of ${hero.weaponReach}, and ${formatCard(carried)} to carry: ${total}.`,
    ];
    if (!view.mayFlee) return working;
    return [
      ...working,
      `Fleeing counts your health, your weapon, the four cards, and what lines 9, 10 and 11 add: ${sumText(flightOf(turn))}.`,
      move === FLEE ? "That is more, so flee." : "That is no more, so stay and play that way.",
    ];
  },
};
