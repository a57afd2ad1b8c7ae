// From a game's spec to its kit's one evaluator, in any thread.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { at, InputError } from "../../core/errors.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { findPart } from "../../core/kit/kit.js";
import type { Setup } from "../../core/strategy.js";
import { formatChanges } from "../input/settings.js";
import type { GameSpec, WeightsSpec } from "../spec.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveYardstick } from "./resolve-bot.js";
import { findWeights, loadWeights } from "./weights.js";

export interface LoadedEvaluator {
  readonly evaluator: Evaluator;
  /** Plain data: give it to `loadEvaluator` in a job, to get the same evaluator there. */
  readonly weights?: WeightsSpec;
  /** The bot that plays the moves out, if the kit has no evaluator of its own. */
  readonly policy?: Setup["policy"];
  /** Whose play the chances assume, such as "expert play from here by both sides". */
  readonly assumes: string;
  /** Set if the weights were trained under other rules. */
  readonly warning?: string;
}

function weightsWarning(weights: WeightsSpec, game: GameSpec): string | undefined {
  const trained = formatChanges(loadWeights(weights).header.rules, game.rules);
  if (trained === "") return undefined;
  return `the chances come from weights that were trained for different rules (${trained}), so they may be off. \`cardlab train\` makes weights for these.`;
}

/** `given` replaces the shipped weights: a name, a path, or the `weights` of an earlier answer. */
export async function loadEvaluator(spec: GameSpec, given?: string | WeightsSpec): Promise<LoadedEvaluator> {
  const kit = await loadKit(spec);
  const part = await findPart(kit, "evaluator");
  const setup = { game: kit.game, rules: spec.rules };
  const fromHere = kit.game.seats === 1 ? "from here" : "from here by both sides";
  if (given !== undefined && part?.weights === undefined)
    throw new InputError(`the evaluator of ${spec.name} takes no weights.`);
  if (part === undefined) {
    const bot = await resolveYardstick(spec);
    const policy = await loadPolicy(bot, spec);
    const evaluator = new RolloutEvaluator({ ...setup, policy });
    return { evaluator, policy, assumes: `play as \`${bot.label}\` ${fromHere}` };
  }
  const assumes = `expert play ${fromHere}`;
  const named = given ?? part.weights;
  if (named === undefined) return { evaluator: part.create(setup), assumes };
  const weights = typeof named === "string" ? findWeights(named) : named;
  const loaded = loadWeights(weights);
  if (loaded.header.game !== spec.name)
    throw new InputError(`${weights.name} holds weights for ${loaded.header.game}, not ${spec.name}.`);
  const evaluator = at(weights.name, () => part.create({ ...setup, weights: loaded }));
  return { evaluator, weights, assumes, warning: weightsWarning(weights, spec) };
}
