// Reviews one game from one seat: the price of each choice, the result, and the luck of the cards.
import { Cursor, type SeatResult } from "../../core/cursor.js";
import type { Json, Move, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import type { MoveKinds } from "../../core/kit/move-kinds.js";
import type { Setup } from "../../core/strategy.js";
import type { Play } from "../../core/transcript.js";
import { RolloutEvaluator } from "../rollout-evaluator.js";
import { defaultKinds } from "./default-kinds.js";
import { Luck } from "./luck.js";
import { bestOf, type ReviewedChoice, reviewChoices } from "./pricing.js";
import { EvaluatorValue, PlayoutValue, type StateValue } from "./state-value.js";

/** A quick review searches little, and leaves more of the luck in. It is no more biased for that. */
export type Effort = "full" | "quick";

/** How many other outcomes each chance event is compared with. A bot that plays alone gets few: they tell little there. */
const LUCK_SAMPLES = {
  full: { estimates: 16, playouts: 40 },
  bot: { estimates: 4, playouts: 12 },
  quick: { estimates: 2, playouts: 10 },
};

export interface GameReview {
  /** In a game without positions, each has its `view`: what the seat saw, as the game describes it. */
  readonly choices: readonly (ReviewedChoice & { readonly view?: string })[];
  /** Undefined if the game was left unfinished. */
  readonly result?: SeatResult;
  /** The seat's share of the win or, in an unfinished game, its chance where that stopped. */
  readonly share: number;
  /** What the cards added to that, by several measures. The first is by the evaluator's own chances. */
  readonly luck: readonly number[];
}

/** "hand: 2S 4C, trump: H". */
function inWords(value: Json): string {
  if (Array.isArray(value)) return value.map(inWords).join(" ") || "none";
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  return Object.entries(value)
    .map(([key, part]) => `${key}: ${inWords(part)}`)
    .join(", ");
}

export class Reviewer {
  readonly cursor: Cursor;
  readonly kinds: MoveKinds;
  private readonly values: readonly StateValue[];
  private readonly luck: Luck;

  /** Given `setup.policy`, luck is also measured by that bot's playouts. Where the evaluator is slow, by those alone. */
  constructor(
    setup: Setup,
    readonly evaluator: Evaluator,
    kinds?: MoveKinds,
    effort: Effort | "bot" = "full",
  ) {
    const { game, rules, policy } = setup;
    const positions = game.positions?.(rules);
    this.cursor = new Cursor(game, rules);
    this.kinds = kinds ?? defaultKinds(game);
    const { estimates, playouts } = LUCK_SAMPLES[effort];
    const isQuick = positions !== undefined && !(evaluator instanceof RolloutEvaluator);
    const byEvaluator =
      isQuick && new EvaluatorValue(positions, this.cursor.seats.length, evaluator, estimates);
    const byPlayouts =
      (!isQuick || (effort !== "quick" && policy !== undefined)) && new PlayoutValue(setup, playouts);
    this.values = [byEvaluator, byPlayouts].filter((value) => value !== false);
    this.luck = new Luck(game, rules, this.values);
  }

  /** `remembered` is for a bot: the moves that it would have made with a perfect memory. */
  review(play: Play, seat: Seat, remembered?: readonly Move[]): GameReview {
    const { cursor } = this;
    const { game } = cursor;
    const priced = reviewChoices(cursor, this.evaluator, this.kinds, play, seat, remembered);
    const choices = Array.from(priced, (choice) =>
      game.positions ? choice : { ...choice, view: inWords(game.describe(cursor.state.view(seat))) },
    );
    return {
      choices,
      result: cursor.result(seat),
      share: this.shareOf(play, seat),
      luck: this.luckOf(play, seat),
    };
  }

  /** The `share` of a review, without its prices. */
  shareOf(play: Play, seat: Seat): number {
    return this.cursor.seek(play).result(seat)?.share ?? this.chanceAtEnd(play, seat);
  }

  luckOf(play: Play, seat: Seat): number[] {
    return this.luck.of(play, seat);
  }

  /** The cursor stands where the moves stop. */
  private chanceAtEnd(play: Play, seat: Seat): number {
    const { cursor } = this;
    const isToMove = !cursor.state.over && cursor.state.seat === seat;
    if (isToMove) return bestOf(this.evaluator.evaluate(cursor.position())).chance;
    return this.luck.chanceAtEnd(play, seat);
  }
}
