// The evaluator for the rules that a host names, and whether its chances hold under them.
import { InputError } from "../../core/errors.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { type AnyPositions, positionsOf } from "../../core/positions/history.js";
import type { SettingValues } from "../../core/settings.js";
import { givesChances } from "../../core/weights.js";
import type { Thinking } from "./api.js";
import type { Supplies } from "./manifest.js";
import { keptByRules } from "./rules.js";

const EFFORTS = { quick: 0, full: 1 };

export interface Judge {
  readonly positions: AnyPositions;
  readonly evaluator: Evaluator;
  /** If not, it still puts moves in order, but only its exact chances may be shown. */
  readonly hasChances: boolean;
}

export function judges({ game, evaluator: part, evaluatorWeights }: Supplies) {
  const atEffort = (effort: number) =>
    keptByRules(game, (rules): Judge => {
      const fitting = evaluatorWeights.find((weights) => givesChances(weights, game, rules));
      const setup = { game, rules, weights: fitting ?? evaluatorWeights[0], effort };
      return {
        positions: positionsOf(game, rules),
        evaluator: part.create(setup),
        hasChances: fitting !== undefined || evaluatorWeights.length === 0,
      };
    });
  const kept = { quick: atEffort(EFFORTS.quick), full: atEffort(EFFORTS.full) };
  return (rules: SettingValues, { effort = "full" }: Thinking = {}): Judge => {
    if (Object.hasOwn(kept, effort)) return kept[effort](rules);
    throw new InputError(`\`effort\` is "quick" or "full", not ${JSON.stringify(effort)}.`);
  };
}
