// `advise`: what each legal move is worth, from a position alone.
import { adviceOn } from "../../ai/advice.js";
import { InputError } from "../../core/errors.js";
import type { PositionFields } from "../../core/position.js";
import type { Advice, AdvisedMove, Position, Thinking, Under } from "./api.js";
import { judges } from "./judge.js";
import { rulesUnder, type Supplies } from "./manifest.js";

const NO_CHANCES = "The moves are in a likely order. For their chances, export a module for these rules.";

function inOrderOnly({ move }: AdvisedMove): AdvisedMove {
  return { move, winChance: null, winChanceLow: null, winChanceHigh: null, exact: false };
}

export function open(supplies: Supplies) {
  const { manifest, game } = supplies;
  const judgeFor = judges(supplies);
  return {
    advise(position: Position, under?: Under, thinking?: Thinking): Advice {
      if (typeof position !== "object" || position === null)
        throw new InputError("a position is an object. README.md lists its fields.");
      const { positions, evaluator, hasChances } = judgeFor(rulesUnder(manifest, under), thinking);
      const advice = adviceOn(game, evaluator, positions.read(position as PositionFields));
      if (hasChances || advice.moves.every(({ exact }) => exact)) return advice;
      const moves = advice.moves.map((move) => (move.exact ? move : inOrderOnly(move)));
      return { best: advice.best, moves, reason: NO_CHANCES };
    },
  };
}
