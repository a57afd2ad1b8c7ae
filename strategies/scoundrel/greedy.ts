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

const ROOM_SIZE = 4;
const STRENGTHS = ACE + 1;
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

  private readonly everyPotionHeals: boolean;
  private readonly fullHealth: number;
  /** By a monster's strength: a weapon's reach once it has killed it. */
  private readonly reachAfter: Uint8Array;
  /** In health: what a card still to be played is worth, and by `weapon * STRENGTHS + reach` what a weapon is. */
  private readonly cardWorth: Float64Array;
  private readonly armsWorth: Float64Array;
  private health = 0;
  private room: readonly Card[] = [];
  private readonly strengths = new Int32Array(ROOM_SIZE);
  private carrying = NO_CARD;
  private healing = 0;
  /** A bit for each place in the room that holds a weapon. */
  private weapons = 0;

  constructor(rules: ScoundrelRules, { weaponWorth, monsterCost }: Tastes) {
    const hero = new Hero(rules);
    this.everyPotionHeals = rules.potions === "any";
    this.fullHealth = hero.fullHealth;
    this.reachAfter = Uint8Array.from({ length: STRENGTHS }, (_, kill) => hero.reachAfter(kill));
    this.cardWorth = Float64Array.from(standardDeck(), (card) => {
      if (isMonster(card)) return -monsterCost * strength(card);
      return isWeapon(card) ? weaponWorth * strength(card) : strength(card);
    });
    this.armsWorth = Float64Array.from(
      { length: STRENGTHS * STRENGTHS },
      (_, arms) => (weaponWorth * Math.floor(arms / STRENGTHS) * (arms % STRENGTHS)) / ACE,
    );
  }

  /** What the best way loses of all that the hero and the room's cards are worth: wounds, wear and waste. */
  cost({ health, weapon, weaponReach, room }: ScoundrelView): number {
    let worth = health + this.armsWorth[weapon * STRENGTHS + weaponReach];
    for (let place = 0; place < room.length; place++) worth += this.cardWorth[room[place]];
    return worth - this.best;
  }

  search(view: ScoundrelView): void {
    const { room, weapon, weaponReach } = view;
    const { strengths } = this;
    let monsters = 0;
    let weapons = 0;
    let potions = 0;
    let threat = 0;
    for (let place = 0; place < room.length; place++) {
      const card = room[place];
      strengths[place] = strength(card);
      monsters |= +isMonster(card) << place;
      weapons |= +isWeapon(card) << place;
      potions |= +isPotion(card) << place;
      threat += +isMonster(card) * strength(card);
    }
    if (view.potionSpent) potions = 0;
    this.room = room;
    this.health = view.health;
    this.weapons = weapons;
    this.best = Number.NEGATIVE_INFINITY;
    // The last room carries nothing, which is the place past its end.
    const isLast = room.length === view.toPlay;
    for (let place = isLast ? room.length : 0; place < room.length + +isLast; place++) {
      const played = ~(1 << place);
      this.carrying = isLast ? NO_CARD : room[place];
      this.healing = this.healingOf(potions & played);
      const spared = ((monsters >> place) & 1) * strengths[place];
      this.tryArms(0, 0, (monsters | weapons) & played, threat - spared, weapon, weaponReach);
    }
  }

  private healingOf(potions: number): number {
    let healing = 0;
    for (let left = potions; left !== 0; left &= left - 1) {
      const potion = this.strengths[lowestPlace(left)];
      healing = this.everyPotionHeals ? healing + potion : Math.max(healing, potion);
    }
    return healing;
  }

  /** `left` has a bit for each monster and weapon not yet played. `damage` is as if those were fought bare-handed. */
  private tryArms(
    depth: number,
    moves: number,
    left: number,
    damage: number,
    weapon: number,
    reach: number,
  ): void {
    if ((left & this.weapons) === 0) this.consider(moves, damage, weapon * STRENGTHS + reach);
    for (let untried = left; untried !== 0; untried &= untried - 1) {
      const place = lowestPlace(untried);
      const value = this.strengths[place];
      const rest = left ^ (1 << place);
      if ((this.weapons >> place) & 1) {
        this.tryArms(depth + 1, moves | (this.room[place] << (MOVE_BITS * depth)), rest, damage, value, ACE);
      } else if (value <= reach) {
        const line = moves | (withWeapon(this.room[place]) << (MOVE_BITS * depth));
        this.tryArms(depth + 1, line, rest, damage - Math.min(value, weapon), weapon, this.reachAfter[value]);
      }
    }
  }

  /** Ends a way by fighting the other monsters bare-handed and drinking. */
  private consider(moves: number, damage: number, arms: number): void {
    const { health: before, fullHealth, healing, carrying } = this;
    const health =
      damage < before
        ? Math.min(fullHealth, before - damage + healing)
        : Math.min(fullHealth, before + healing) - damage;
    let worth = health;
    if (health <= 0) worth += DEATH;
    else if (carrying !== NO_CARD) worth += this.armsWorth[arms] + this.cardWorth[carrying];
    if (worth <= this.best) return;
    this.best = worth;
    this.carried = carrying;
    this.armedMoves = moves;
  }
}

function lowestPlace(places: number): number {
  return 31 - Math.clz32(places & -places);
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
