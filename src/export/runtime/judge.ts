// The evaluator for the rules that a host names, and whether its chances hold under them.
import { evaluator, evaluatorWeights, game } from "made:supplies";
import { InputError } from "../../core/errors.js";
import { positionsOf } from "../../core/positions/history.js";
import type { SettingValues } from "../../core/settings.js";
import { givesChances } from "../../core/weights.js";
import type { Thinking } from "./api.js";
import { keptByRules } from "./rules.js";

function judgeAt(effort: number) {
  return keptByRules((rules) => {
    const all = evaluatorWeights();
    const fitting = all.find((weights) => givesChances(weights, game, rules));
    return {
      positions: positionsOf(game, rules),
      evaluator: evaluator.create({ game, rules, weights: fitting ?? all[0], effort }),
      /** If not, it still puts moves in order, but only its exact chances may be shown. */
      hasChances: fitting !== undefined || all.length === 0,
    };
  });
}

const JUDGES = { quick: /* @__PURE__ */ judgeAt(0), full: /* @__PURE__ */ judgeAt(1) };

export function judgeFor(rules: SettingValues, { effort = "full" }: Thinking = {}) {
  if (Object.hasOwn(JUDGES, effort)) return JUDGES[effort](rules);
  throw new InputError(`\`effort\` is "quick" or "full", not ${JSON.stringify(effort)}.`);
}
