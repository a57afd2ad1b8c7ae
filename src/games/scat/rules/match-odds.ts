// The chance of a Scat match from the lives left. Each player has a strength, and wins in proportion to it.
import { exp } from "../../../ai/math.js";
import type { Seat } from "../../../core/game.js";
import type { ScatRules } from "./switches.js";

/**
 * Fitted to matches between experts, by the number of players from two. The logarithm of a strength rises by `GROWTH`
 * with the square root of the lives: faster in a crowd, where a 31 costs many players a life at once.
 * On the last life, the starter's strength is `EDGE` above the mean, and `FIXED_EDGE` if they start every round.
 */
const GROWTH = [2.28, 2.64, 2.94, 3.26, 3.6];
const EDGE = 0.08;
const FIXED_EDGE = [0.15, 0.23, 0.3, 0.35, 0.4];
/** With two players, the share by which a lead counts for more if the loser starts, and for less if the winner does. */
const STREAK = 0.12;

export class ScatMatchOdds {
  /** By the number of players from two, and then by lives. */
  private readonly strengths: number[][];

  constructor(private readonly rules: ScatRules) {
    const sign = rules.starter === "loser" ? 1 : rules.starter === "winner" ? -1 : 0;
    this.strengths = GROWTH.map((usual, crowd) => {
      const growth = usual * (1 + (sign * STREAK) / Math.sqrt(1 + crowd));
      return Array.from({ length: rules.lives + 1 }, (_, lives) => exp(growth * Math.sqrt(lives)));
    });
  }

  /**
   * Before a round that `starter` starts, or the next seat that is still in. `lives` are by seat.
   * `crowd` has the strengths taken as at a table of that size.
   */
  chanceOf(seat: Seat, lives: ArrayLike<number>, starter: Seat, crowd?: number): number {
    if (lives[seat] <= 0) return 0;
    let players = 0;
    let allLives = 0;
    for (let other = 0; other < lives.length; other++) {
      players += +(lives[other] > 0);
      allLives += Math.max(0, lives[other]);
    }
    if (players === 1) return 1;
    // A start that goes round evens out over a long match, and one that stays adds up.
    const length = allLives / players;
    const edge =
      this.rules.starter === "first" ? FIXED_EDGE[(crowd ?? players) - 2] * Math.sqrt(length) : EDGE / length;
    let mine = 0;
    let sum = 0;
    for (let after = 0, place = 0; after < lives.length; after++) {
      const other = (starter + after) % lives.length;
      if (lives[other] <= 0) continue;
      const gain = edge * (1 - (2 * place++) / (players - 1));
      const strength = this.strengths[(crowd ?? players) - 2][lives[other]] * exp(gain);
      if (other === seat) mine = strength;
      sum += strength;
    }
    return mine / sum;
  }
}
