// Tries every order of a room's cards. It serves where the list of ways would not: a strategy card may favour a way
// that another beats outright, and under `potionBonus` the score depends on which card comes last.
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { Hero, type HeroStatus } from "../rules/hero.js";
import { cardPlayed, FLEE, isMonster, isPotion, ROOM_SIZE, usesWeapon, withWeapon } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";

/** Below the points of any way that leaves the hero alive. */
export const DEATH = -1_000_000;

type Room = HeroStatus & { readonly room: readonly Card[]; readonly toPlay: number };

/** The points of a way. `carried` is `NO_CARD` after the last room. */
export type Points = (hero: Hero, carried: Card, lastPlayed: Card) => number;

export const finalScore: Points = (hero, _, lastPlayed) => hero.scoreOfWin(lastPlayed);

function isBareHanded(move: Move): boolean {
  return !usesWeapon(move) && isMonster(move);
}

/** Whether two moves leave the hero the same in either order, so that one order is enough to try. */
function commute(first: Move, second: Move): boolean {
  if (isPotion(cardPlayed(first)) || isPotion(cardPlayed(second))) return false;
  return isBareHanded(first) || isBareHanded(second);
}

function lowestPlace(places: number): number {
  return 31 - Math.clz32(places & -places);
}

export class EveryOrder {
  /** The points of the best way in the last search, and the move that begins it. */
  best = DEATH;
  move: Move = NO_CARD;
  /** The hero now, and after each move of the way being tried. */
  private readonly heroes: Hero[];
  private view!: Room;
  private pointsOf = finalScore;
  /** Whether moves that commute are tried in the room's order alone. That finds the first best way, but no other. */
  private prunes = true;

  constructor(private readonly rules: ScoundrelRules) {
    this.heroes = Array.from({ length: ROOM_SIZE }, () => new Hero(rules));
  }

  /** `openings` are all the legal moves, or just one. Of those that begin a best way, it takes the first, or the last. */
  search(view: Room, openings: readonly Move[], pointsOf: Points, takesLast = false): this {
    this.view = view;
    this.pointsOf = pointsOf;
    this.prunes = !takesLast && openings.length > 1;
    this.heroes[0].copyFrom(view);
    this.best = DEATH - 1;
    for (const move of openings) {
      if (move === FLEE) continue;
      const total = this.totalAfter(
        move,
        view.room.indexOf(cardPlayed(move)),
        0,
        (1 << view.room.length) - 1,
      );
      if (total < this.best || (total === this.best && !takesLast)) continue;
      this.best = total;
      this.move = move;
    }
    return this;
  }

  /** A best way in full, with what it leaves. */
  follow(view: Room, pointsOf: Points): { moves: Move[]; hero: Hero; carried: Card; points: number } {
    const hero = new Hero(this.rules);
    hero.copyFrom(view);
    const moves: Move[] = [];
    let { room } = view;
    for (let { toPlay } = view; toPlay > 0; toPlay--) {
      const { move } = this.search({ ...hero, room, toPlay }, hero.playsOf(room), pointsOf);
      moves.push(move);
      hero.play(move);
      room = room.filter((card) => card !== cardPlayed(move));
    }
    return { moves, hero, carried: room[0] ?? NO_CARD, points: this.best };
  }

  /** The most points of any way that goes on with `move`. `left` has a bit for each place not yet played. */
  private totalAfter(move: Move, place: number, depth: number, left: number): number {
    const { room, toPlay } = this.view;
    const hero = this.heroes[depth + 1];
    hero.copyFrom(this.heroes[depth]);
    hero.play(move);
    if (hero.dead) return DEATH;
    const rest = left ^ (1 << place);
    if (depth + 1 === toPlay)
      return this.pointsOf(hero, rest === 0 ? NO_CARD : room[lowestPlace(rest)], room[place]);
    let best = DEATH;
    for (let untried = rest; untried !== 0; untried &= untried - 1) {
      const next = lowestPlace(untried);
      const card = room[next];
      const inOrder = !this.prunes || next > place;
      if (inOrder || !commute(move, card))
        best = Math.max(best, this.totalAfter(card, next, depth + 1, rest));
      if (isMonster(card) && hero.canUseWeapon(card) && (inOrder || !commute(move, withWeapon(card))))
        best = Math.max(best, this.totalAfter(withWeapon(card), next, depth + 1, rest));
    }
    return best;
  }
}
