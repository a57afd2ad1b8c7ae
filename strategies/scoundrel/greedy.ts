// A rule of thumb with no memory: it weighs every way through the room in front of it.
import {
  ACE,
  type Card,
  defineStrategy,
  FLEE,
  Hero,
  type HeroStatus,
  isMonster,
  isPotion,
  type Move,
  real,
  type ScoundrelRules,
  type ScoundrelView,
  scoundrel,
  strength,
  withWeapon,
} from "cardlab/bot";

const MOST_PLAYS = 3;
const DEAD = -1000;

interface Tastes {
  readonly weaponWorth: number;
  readonly carryWorth: number;
}

/** Finds the best way through a room. */
class RoomPlanner {
  /** The moves of the best way found, and what the hero is worth after it. */
  readonly plan = new Uint8Array(MOST_PLAYS);
  best = DEAD;
  private readonly line = new Uint8Array(MOST_PLAYS);
  /** The hero after each play of the way being tried. */
  private readonly heroes: Hero[];
  private room: readonly Card[] = [];
  private plays = 0;
  private ending = false;

  constructor(
    rules: ScoundrelRules,
    private readonly tastes: Tastes,
  ) {
    this.heroes = Array.from({ length: MOST_PLAYS + 1 }, () => new Hero(rules));
  }

  /** Health, and what the weapon is still good for. */
  worth(hero: HeroStatus): number {
    return hero.health + (this.tastes.weaponWorth * hero.weapon * hero.weaponReach) / ACE;
  }

  search(view: ScoundrelView): void {
    this.room = view.room;
    this.plays = view.toPlay;
    this.ending = view.room.length === view.toPlay;
    this.best = Number.NEGATIVE_INFINITY;
    this.heroes[0].copyFrom(view);
    this.tryCards(0, (1 << view.room.length) - 1);
  }

  /** `left` has a bit for each place in the room that still holds a card. */
  private tryCards(depth: number, left: number): void {
    for (let place = 0; place < this.room.length; place++) {
      if ((left & (1 << place)) === 0) continue;
      const card = this.room[place];
      const rest = left ^ (1 << place);
      this.tryMove(card, depth, rest);
      if (isMonster(card) && this.heroes[depth].canUseWeapon(card))
        this.tryMove(withWeapon(card), depth, rest);
    }
  }

  private tryMove(move: Move, depth: number, left: number): void {
    const hero = this.heroes[depth + 1];
    hero.copyFrom(this.heroes[depth]);
    hero.play(move);
    this.line[depth] = move;
    if (hero.dead) this.consider(DEAD + depth);
    else if (depth + 1 < this.plays) this.tryCards(depth + 1, left);
    else if (this.ending) this.consider(hero.health);
    else this.consider(this.worth(hero) + this.carriedWorth(this.room[31 - Math.clz32(left)]));
  }

  private carriedWorth(card: Card): number {
    const worth = this.tastes.carryWorth * strength(card);
    if (isMonster(card)) return -worth;
    return isPotion(card) ? worth : worth * this.tastes.weaponWorth;
  }

  private consider(worth: number): void {
    if (worth <= this.best) return;
    this.best = worth;
    for (let depth = 0; depth < MOST_PLAYS; depth++) this.plan[depth] = this.line[depth];
  }
}

export default defineStrategy(scoundrel, {
  name: "greedy",
  about: "Takes the best way through the present room, and flees rooms that cost too much.",
  params: {
    weaponWorth: real({
      min: 0,
      max: 5,
      default: 1.5,
      about: "health that a point of fresh weapon is worth",
    }),
    carryWorth: real({
      min: 0,
      max: 2,
      default: 0.5,
      about: "how much the card left for the next room counts",
    }),
    fleeAt: real({ min: -50, max: 100, default: 10, about: "cost of a room above which it flees" }),
  },
  prepare: (params, { rules }) => new RoomPlanner(rules, params),
  create({ fleeAt }, { prepared: planner }) {
    let next = 0;
    let planned = 0;
    return {
      choose(view) {
        if (next === planned) {
          planner.search(view);
          if (view.mayFlee && planner.worth(view) - planner.best > fleeAt) return FLEE;
          next = 0;
          planned = view.toPlay;
        }
        return planner.plan[next++];
      },
    };
  },
});
