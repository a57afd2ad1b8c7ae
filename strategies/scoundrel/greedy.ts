// A rule of thumb with no memory: it weighs the ways through the room in front of it.
import {
  ACE,
  type Card,
  cardPlayed,
  defineStrategy,
  FLEE,
  Hero,
  type HeroStatus,
  isMonster,
  isPotion,
  isWeapon,
  type Move,
  NO_CARD,
  real,
  type ScoundrelRules,
  type ScoundrelView,
  scoundrel,
  standardDeck,
  strength,
  UNARMED,
  usesWeapon,
  withWeapon,
} from "cardlab/bot";

const MOST_PLAYS = 3;
const DEATH = -1000;
const MOVE_BITS = 8;
const MOVE_MASK = 255;

interface Tastes {
  readonly weaponWorth: number;
  readonly monsterCost: number;
}

/**
 * Finds the best way through a room. Only the order of weapons and armed fights needs a search: bare-handed
 * fights cost the same at any time, and a potion heals most when it is drunk last.
 */
class RoomPlanner {
  /** What the hero is worth after the best way found. */
  private best = DEATH;
  /** The card that this way leaves for the next room. */
  carried = NO_CARD;
  /** The weapons that it takes and the fights that it has with them, a byte each from the first. */
  armedMoves = 0;

  /** The hero after each move of the way being tried. */
  private readonly heroes: Hero[];
  private readonly everyPotionHeals: boolean;
  /** What a card still to be played is worth, in health. */
  private readonly cardWorth: Float64Array;
  private room: readonly Card[] = [];
  private carrying = NO_CARD;
  private carryingWorth = 0;
  private healing = 0;
  /** A bit for each place in the room that holds a weapon. */
  private weapons = 0;

  constructor(
    rules: ScoundrelRules,
    private readonly tastes: Tastes,
  ) {
    this.heroes = Array.from({ length: MOST_PLAYS + 1 }, () => new Hero(rules));
    this.everyPotionHeals = rules.potions === "any";
    this.cardWorth = Float64Array.from(standardDeck(), (card) => {
      if (isMonster(card)) return -tastes.monsterCost * strength(card);
      return isWeapon(card) ? tastes.weaponWorth * strength(card) : strength(card);
    });
  }

  /** What the best way loses of all that the hero and the room's cards are worth: wounds, wear and waste. */
  cost(view: ScoundrelView): number {
    let worth = view.health + this.armsWorth(view);
    for (const card of view.room) worth += this.cardWorth[card];
    return worth - this.best;
  }

  /** What a weapon is still good for, in health. */
  private armsWorth(hero: HeroStatus): number {
    return (this.tastes.weaponWorth * hero.weapon * hero.weaponReach) / ACE;
  }

  search(view: ScoundrelView): void {
    this.room = view.room;
    this.best = Number.NEGATIVE_INFINITY;
    this.heroes[0].copyFrom(view);
    if (view.room.length === view.toPlay) this.tryCarrying(NO_CARD);
    else for (let place = 0; place < view.room.length; place++) this.tryCarrying(view.room[place]);
  }

  private tryCarrying(carried: Card): void {
    const { room } = this;
    let monsters = 0;
    let threat = 0;
    this.weapons = this.healing = 0;
    for (let place = 0; place < room.length; place++) {
      const card = room[place];
      if (card === carried) continue;
      if (isMonster(card)) {
        monsters |= 1 << place;
        threat += strength(card);
      } else if (isWeapon(card)) this.weapons |= 1 << place;
      else if (this.everyPotionHeals) this.healing += strength(card);
      else this.healing = Math.max(this.healing, strength(card));
    }
    if (this.heroes[0].potionSpent) this.healing = 0;
    this.carrying = carried;
    this.carryingWorth = carried === NO_CARD ? 0 : this.cardWorth[carried];
    this.tryArms(0, 0, monsters | this.weapons, threat);
  }

  /** `left` has a bit for each monster and weapon not yet played, and `threat` is the sum of those monsters. */
  private tryArms(depth: number, moves: number, left: number, threat: number): void {
    const hero = this.heroes[depth];
    if ((left & this.weapons) === 0) this.consider(hero, moves, threat);
    for (let untried = left; untried !== 0; untried &= untried - 1) {
      const bit = untried & -untried;
      const card = this.room[31 - Math.clz32(bit)];
      const fights = (bit & this.weapons) === 0;
      if (fights && !hero.canUseWeapon(card)) continue;
      const move = fights ? withWeapon(card) : card;
      const next = this.heroes[depth + 1];
      next.copyFrom(hero);
      next.play(move);
      const threatLeft = fights ? threat - strength(card) : threat;
      this.tryArms(depth + 1, moves | (move << (MOVE_BITS * depth)), left ^ bit, threatLeft);
    }
  }

  /** Ends a way by fighting `threat` bare-handed and drinking. */
  private consider(hero: Hero, moves: number, threat: number): void {
    const before = this.heroes[0].health;
    const damage = before - hero.health + threat;
    const health =
      damage < before
        ? Math.min(hero.fullHealth, before - damage + this.healing)
        : Math.min(hero.fullHealth, before + this.healing) - damage;
    let worth = health;
    if (health <= 0) worth += DEATH;
    else if (this.carrying !== NO_CARD) worth += this.armsWorth(hero) + this.carryingWorth;
    if (worth <= this.best) return;
    this.best = worth;
    this.carried = this.carrying;
    this.armedMoves = moves;
  }
}

/** The next move of the way that `planner` chose. */
function follow(planner: RoomPlanner, view: ScoundrelView): Move {
  let monster = NO_CARD;
  let potion = NO_CARD;
  for (const card of view.room) {
    if (card === planner.carried) continue;
    if (isMonster(card)) monster = card;
    else if (isPotion(card)) potion = Math.max(potion, card);
  }
  const armed = planner.armedMoves & MOVE_MASK;
  const move = armed === 0 ? monster : armed;
  if (potion !== NO_CARD && (move === NO_CARD || damageOf(move, view) >= view.health)) return potion;
  planner.armedMoves >>= MOVE_BITS;
  return move;
}

function damageOf(move: Move, hero: HeroStatus): number {
  const card = cardPlayed(move);
  if (!isMonster(card)) return 0;
  return strength(card) - (usesWeapon(move) ? hero.weapon : UNARMED);
}

export default defineStrategy(scoundrel, {
  name: "greedy",
  about: "Takes the best way through the present room, and flees rooms that cost too much.",
  params: {
    weaponWorth: real({
      min: 0,
      max: 5,
      default: 1.3,
      about: "health that a point of fresh weapon is worth",
    }),
    monsterCost: real({
      min: 0,
      max: 2,
      default: 0.5,
      about: "health that a point of monster is expected to cost",
    }),
    fleeAt: real({
      min: -50,
      max: 100,
      default: 4.5,
      about: "cost of a room, in health, above which it flees",
    }),
  },
  prepare: (params, { rules }) => new RoomPlanner(rules, params),
  create({ fleeAt }, { prepared: planner }) {
    let movesLeft = 0;
    return {
      choose(view) {
        if (movesLeft === 0) {
          planner.search(view);
          if (view.mayFlee && planner.cost(view) > fleeAt) return FLEE;
          movesLeft = view.toPlay;
        }
        movesLeft--;
        return follow(planner, view);
      },
      overruled() {
        movesLeft = 0;
      },
    };
  },
});
