import { game, manifest } from "made:supplies";
import { adviceOn } from "../../ai/advice.js";
import { InputError } from "../../core/errors.js";
import type { PositionFields } from "../../core/position.js";
import type { Position, Thinking, Under } from "./api.js";
import { judgeFor } from "./judge.js";
import { rulesUnder } from "./manifest.js";

export interface AdvisedMove {
  readonly move: string;
  /**
   * Of winning the whole game, with expert play from here. A shared win counts as its share. Under rules that the
   * module was not exported for, a chance that cannot be worked out exactly may be null.
   */
  readonly winChance: number | null;
  readonly winChanceLow: number | null;
  readonly winChanceHigh: number | null;
  /** Whether the chance was worked out over every possibility. */
  readonly exact: boolean;
}

export interface Advice {
  readonly best: string;
  /** Best first. */
  readonly moves: readonly AdvisedMove[];
  readonly reason: string;
}

const NO_CHANCES = "The moves are in a likely order. For their chances, export a module for these rules.";

function inOrderOnly({ move }: AdvisedMove): AdvisedMove {
  return { move, winChance: null, winChanceLow: null, winChanceHigh: null, exact: false };
}

/** The chance of winning after each legal move, best first, with a reason. It needs no history. */
export function advise(position: Position, level?: Under, thinking?: Thinking): Advice {
  if (typeof position !== "object" || position === null)
    throw new InputError("a position is an object. README.md lists its fields.");
  const { positions, evaluator, hasChances } = judgeFor(rulesUnder(manifest, level), thinking);
  const advice = adviceOn(game, evaluator, positions.read(position as PositionFields));
  if (hasChances || advice.moves.every(({ exact }) => exact)) return advice;
  const moves = advice.moves.map((move) => (move.exact ? move : inOrderOnly(move)));
  return { best: advice.best, moves, reason: NO_CHANCES };
}
