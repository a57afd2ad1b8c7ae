// The best score from the last room. Under `potionBonus` it depends on which card comes last, which a room's ways
// do not heed, so every order is tried.
import type { Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { Hero, type HeroStatus } from "../rules/hero.js";
import { cardPlayed } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";

export interface Finish {
  /** 0 if the hero dies. */
  readonly score: number;
  readonly moves: Move[];
}

export class LastRoom {
  private readonly hero: Hero;

  constructor(rules: ScoundrelRules) {
    this.hero = new Hero(rules);
  }

  best(status: HeroStatus, room: readonly Card[]): Finish {
    this.hero.copyFrom(status);
    const finishes = this.hero.playsOf(room).map((move) => this.after(status, room, move));
    return finishes.reduce((best, finish) => (finish.score > best.score ? finish : best));
  }

  /** The best finish that opens with `move`. */
  after(status: HeroStatus, room: readonly Card[], move: Move): Finish {
    const { hero } = this;
    const card = cardPlayed(move);
    const rest = room.filter((other) => other !== card);
    hero.copyFrom(status);
    hero.play(move);
    if (hero.dead) return { score: 0, moves: [] };
    const { score, moves } =
      rest.length === 0 ? { score: hero.scoreOfWin(card), moves: [] } : this.best({ ...hero }, rest);
    return { score, moves: [move, ...moves] };
  }
}
