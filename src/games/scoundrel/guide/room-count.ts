// Tries the ways through a room by the points of Scoundrel's strategy card.
import { sumText } from "../../../ai/guide/row.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideNotes, GuideNumbers } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { Hero } from "../rules/hero.js";
import {
  cardPlayed,
  FLEE,
  formatScoundrelMove,
  isMonster,
  isPotion,
  ROOM_SIZE,
  usesWeapon,
  withWeapon,
} from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import { isBigMonster, PointCount } from "./point-count.js";

/** Below the points of any way that leaves the hero alive. */
const DEATH = -1_000_000;
const HEEDS = ["play"];

export class RunningCount implements GuideNotes {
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

export class RoomCount {
  private readonly count: PointCount;
  /** The hero now, and after each move of the way being tried. */
  private readonly heroes: Hero[];
  private room: readonly Card[] = [];
  private toPlay = 0;
  /** The points of the way that `bestMove` last began. */
  private best = DEATH;
  /** Whether a way counts only the health that it leaves. */
  private byHealth = false;
  // Of the choice last looked at.
  view!: ScoundrelView;
  private legal: readonly Move[] = [];
  private running = 0;
  /** The move that begins the best way. */
  move: Move = NO_CARD;

  constructor(
    private readonly rules: ScoundrelRules,
    private readonly numbers: GuideNumbers,
    private readonly without?: string,
  ) {
    this.count = new PointCount(numbers, without);
    this.heroes = Array.from({ length: ROOM_SIZE }, () => new Hero(rules));
  }

  look(view: ScoundrelView, legal: readonly Move[], notes: RunningCount): void {
    this.view = view;
    this.legal = legal;
    this.running = this.count.setCount(notes.change);
    this.move = this.bestMove(view, legal);
  }

  get isFatal(): boolean {
    return this.best === DEATH;
  }

  get isFlightBetter(): boolean {
    return this.count.flight(this.view) > this.best;
  }

  healthiestMove(): Move {
    this.byHealth = true;
    const move = this.bestMove(this.view, this.legal);
    this.byHealth = false;
    return move;
  }

  show(move: Move): string[] | undefined {
    const { count, view, running } = this;
    const { room, health, weapon, weaponReach } = view;
    const isFullChoice = this.rules.flee === "never" ? room.length === ROOM_SIZE : view.mayFlee;
    if (!isFullChoice || this.isFatal || count.weapon(view) === 0 || !room.some(isBigMonster))
      return undefined;
    const { moves, hero, carried } = this.bestWay(view);
    const held = count.weapon(hero);
    const way = [count.health(hero), held, count.carried(carried, hero, held)];
    const flight = [count.health(view), count.weapon(view), ...room.map((card) => count.fled(card))];
    flight.push(this.numbers.flee, count.armed(view), count.company(room));
    const names = moves.map(formatScoundrelMove);
    const working = [
      `The room is ${formatCards(room)}. You have ${health} health and a weapon of ${weapon} with a reach of ${weaponReach}, and the running count is ${points(running)}.`,
      `The best way is ${names.join(" ")} (w is with the weapon). It leaves ${hero.health} health, a weapon of ${hero.weapon} with a reach of ${hero.weaponReach}, and ${formatCard(carried)} to carry: ${sumText(way)}.`,
    ];
    if (!view.mayFlee) return working;
    return [
      ...working,
      `Fleeing counts your health, your weapon, the four cards, and what lines 9, 10 and 11 add: ${sumText(flight)}.`,
      move === FLEE ? "That is more, so flee." : "That is no more, so stay and play that way.",
    ];
  }

  /** Plays the card through a new room. */
  private bestWay(view: ScoundrelView): { moves: Move[]; hero: Hero; carried: Card } {
    const hero = new Hero(this.rules);
    hero.copyFrom(view);
    const moves: Move[] = [];
    let { room } = view;
    for (let toPlay = view.toPlay; toPlay > 0; toPlay--) {
      const legal = room.flatMap((card) =>
        isMonster(card) && hero.canUseWeapon(card) ? [card, withWeapon(card)] : [card],
      );
      const move = this.bestMove({ ...view, ...hero, room, toPlay }, legal);
      moves.push(move);
      hero.play(move);
      room = room.filter((card) => card !== cardPlayed(move));
    }
    return { moves, hero, carried: room[0] };
  }

  /** The first of the moves that begin the best way. Legal moves are listed in the order of the card's ties. */
  private bestMove(view: ScoundrelView, legal: readonly Move[]): Move {
    const { room } = view;
    this.room = room;
    this.toPlay = view.toPlay;
    this.heroes[0].copyFrom(view);
    const takesLast = this.without === "ties";
    let bestMove = NO_CARD;
    this.best = DEATH - 1;
    for (const move of legal) {
      if (move === FLEE) continue;
      const place = room.indexOf(cardPlayed(move));
      const total = this.totalAfter(move, place, 0, (1 << room.length) - 1, takesLast);
      if (total < this.best || (total === this.best && !takesLast)) continue;
      this.best = total;
      bestMove = move;
    }
    return bestMove;
  }

  /**
   * The most points of any way that goes on with `move`. `left` has a bit for each place not yet played. Unless
   * `everyOrder`, moves that commute are tried in the room's order alone, which is the one that a tie picks.
   */
  private totalAfter(move: Move, place: number, depth: number, left: number, everyOrder: boolean): number {
    const hero = this.heroes[depth + 1];
    hero.copyFrom(this.heroes[depth]);
    hero.play(move);
    if (hero.dead) return DEATH;
    const rest = left ^ (1 << place);
    if (rest === 0) return hero.health;
    if (depth + 1 === this.toPlay) {
      if (this.byHealth) return hero.health;
      const held = this.count.weapon(hero);
      return this.count.health(hero) + held + this.count.carried(this.room[lowestPlace(rest)], hero, held);
    }
    let best = DEATH;
    for (let untried = rest; untried !== 0; untried &= untried - 1) {
      const next = lowestPlace(untried);
      const card = this.room[next];
      const inOrder = everyOrder || next > place;
      if (inOrder || !commute(move, card))
        best = Math.max(best, this.totalAfter(card, next, depth + 1, rest, everyOrder));
      if (isMonster(card) && hero.canUseWeapon(card) && (inOrder || !commute(move, withWeapon(card))))
        best = Math.max(best, this.totalAfter(withWeapon(card), next, depth + 1, rest, everyOrder));
    }
    return best;
  }
}
