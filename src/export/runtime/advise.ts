// `advise`: what each legal move is worth, from a position alone.
import { adviceOn } from "../../ai/advice.js";
import { InputError } from "../../core/errors.js";
import type { PositionFields, Positions } from "../../core/position.js";
import type { Advice, Position, Under } from "./api.js";
import { keptByRules } from "./rules.js";
import { rulesUnder, type Supplies } from "./shipment.js";

export function open({ shipment, game, evaluator: part, evaluatorWeights: weights }: Supplies) {
  const adviserFor = keptByRules(game, (rules) => ({
    positions: game.positions?.(rules) as Positions,
    evaluator: part.create({ game, rules, weights }),
  }));
  return {
    advise(position: Position, under?: Under): Advice {
      if (typeof position !== "object" || position === null)
        throw new InputError("a position is an object. README.md lists its fields.");
      const { positions, evaluator } = adviserFor(rulesUnder(shipment, under));
      return adviceOn(game, evaluator, positions.read(position as PositionFields));
    },
  };
}
