// Reviews one game from one seat: the price of each choice, and the luck of the cards.
import type { Card } from "../../core/cards.js";
import { Follower } from "../../core/follower.js";
import type { Move, Outcome, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import type { LoggedGame } from "../../core/kit/logs.js";
import type { MoveKinds } from "../../core/kit/move-kinds.js";
import type { Setup } from "../../core/strategy.js";
import { Luck } from "./luck.js";
import { kindsByNotation, type PricedChoice, priceChoice } from "./pricing.js";
import { EvaluatorValue, PlayoutValue, type StateValue } from "./state-value.js";

/** How many other outcomes each chance event is compared with. */
const LUCK_SAMPLES = { full: 16, quick: 2 };

/** A quick review does not search, and leaves more of the luck in. It is no more biased for that. */
export type Effort = keyof typeof LUCK_SAMPLES;

/** A game that was played, or the start of one. */
export interface Script {
  readonly seed: number;
  /** A deal that somebody chose. No luck is taken out of such a game. */
  readonly deal?: readonly Card[];
  readonly moves: readonly Move[];
  /** The cards come from this log. `seed` then serves only the measuring of luck. */
  readonly logged?: LoggedGame;
  /** Whether somebody chose its deal. */
  readonly chosen?: boolean;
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
  private readonly values: readonly StateValue[];
  private readonly lucks: readonly Luck[];

  /** Given `setup.policy`, luck is also measured by that bot's playouts. A game without positions needs one. */
  constructor(
    private readonly setup: Setup,
    readonly evaluator: Evaluator,
    kinds?: MoveKinds,
    private readonly effort: Effort = "full",
  ) {
    const { game, rules, policy } = setup;
    const positions = game.positions?.(rules);
    this.values = [
      positions && new EvaluatorValue(positions, evaluator, LUCK_SAMPLES[effort]),
      effort === "full" || !positions ? policy && new PlayoutValue(setup, positions) : undefined,
    ].filter((value) => value !== undefined);
    this.follower = new Follower(game, rules);
    this.kinds = kinds ?? kindsByNotation(game);
    this.lucks = this.values.map((value) => new Luck(game, rules, value));
  }

  /** The price of `move` where the follower stands, unless it is the only legal one. */
  price(move: Move, search = true, follower = this.follower): PricedChoice | undefined {
    if (follower.referee.legal().length === 1) return undefined;
    return priceChoice(this.evaluator, this.kinds, follower.position(), move, search);
  }

  review(script: Script, seat: Seat): GameReview {
    const { logged } = script;
    const follower = logged === undefined ? this.follower : new Follower(logged.game, this.setup.rules);
    const { state } = follower.referee;
    const choices: ReviewedChoice[] = [];
    follower.start(script.seed, script.deal);
    for (const [index, move] of script.moves.entries()) {
      const priced = state.seat === seat ? this.price(move, this.effort === "full", follower) : undefined;
      if (priced !== undefined)
        choices.push({ ...priced, index, position: follower.positions.copy(follower.position()) });
      follower.play(move);
    }
    const isFinished = logged === undefined ? state.over : logged.result !== undefined;
    return {
      choices,
      luck: this.luckOf(script, seat),
      outcome: isFinished ? state.outcome(seat) : undefined,
    };
  }

  luckOf({ seed, deal, moves, logged, chosen }: Script, seat: Seat): number[] {
    const { game, rules } = this.setup;
    // Luck is subtracted from a result, so a log without one needs none.
    if (deal !== undefined || chosen || (logged && !logged.result))
      return this.lucks.flatMap((luck) => luck.none());
    const lucks = logged ? this.values.map((value) => new Luck(game, rules, value, logged)) : this.lucks;
    return lucks.flatMap((luck) => luck.of(seed, moves, seat));
  }
}
