// Reviews one game from one seat: the price of each choice, and the luck of the cards.
import type { Card } from "../../core/cards.js";
import { Follower } from "../../core/follower.js";
import type { Move, Outcome, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import type { MoveKinds } from "../../core/kit/move-kinds.js";
import type { Setup } from "../../core/strategy.js";
import { Luck } from "./luck.js";
import { kindsByNotation, type PricedChoice, priceChoice } from "./pricing.js";
import { EvaluatorValue, PlayoutValue } from "./state-value.js";

/** A game that was played, or the start of one. */
export interface Script {
  readonly seed: number;
  /** A deal that somebody chose. No luck is taken out of such a game. */
  readonly deal?: readonly Card[];
  readonly moves: readonly Move[];
}

export interface ReviewedChoice extends PricedChoice {
  /** The move's place in the script, from 0. */
  readonly index: number;
  readonly position: unknown;
}

export interface GameReview {
  /** Those of the seat's moves that had an alternative. */
  readonly choices: readonly ReviewedChoice[];
  /** What the cards added to the seat's chance, by several measures. The first is by the evaluator's own chances. */
  readonly luck: readonly number[];
  /** Undefined if the game is not over. */
  readonly outcome?: Outcome;
}

export class Reviewer {
  readonly follower: Follower;
  readonly kinds: MoveKinds;
  private readonly lucks: readonly Luck[];

  /** Given `setup.policy`, luck is also measured by that bot's playouts. A game without positions needs one. */
  constructor(
    setup: Setup,
    readonly evaluator: Evaluator,
    kinds?: MoveKinds,
  ) {
    const { game, rules, policy } = setup;
    const positions = game.positions?.(rules);
    const values = [
      positions && new EvaluatorValue(positions, evaluator),
      policy && new PlayoutValue(setup, positions),
    ];
    this.follower = new Follower(game, rules);
    this.kinds = kinds ?? kindsByNotation(game);
    this.lucks = values.flatMap((value) => (value === undefined ? [] : [new Luck(game, rules, value)]));
  }

  /** The price of `move` where the follower stands, unless it is the only legal one. */
  price(move: Move, search = true): PricedChoice | undefined {
    const { follower } = this;
    if (follower.referee.legal().length === 1) return undefined;
    return priceChoice(this.evaluator, this.kinds, follower.position(), move, search);
  }

  /** Without `prices` it measures the luck alone. */
  review(script: Script, seat: Seat): GameReview {
    const { follower } = this;
    const { state } = follower.referee;
    const luck = this.luckOf(script, seat);
    const choices: ReviewedChoice[] = [];
    follower.start(script.seed, script.deal);
    for (const [index, move] of script.moves.entries()) {
      const priced = state.seat === seat ? this.price(move) : undefined;
      if (priced !== undefined)
        choices.push({ ...priced, index, position: follower.positions.copy(follower.position()) });
      follower.play(move);
    }
    return { choices, luck, outcome: state.over ? state.outcome(seat) : undefined };
  }

  luckOf({ seed, deal, moves }: Script, seat: Seat): number[] {
    return this.lucks.flatMap((luck) => (deal === undefined ? luck.of(seed, moves, seat) : luck.none()));
  }
}
