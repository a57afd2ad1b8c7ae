// From a game's spec to its kit's one evaluator, in any thread.
import { evaluatorPolicy } from "../../ai/evaluator-policy.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { type AnyPositions, positionsOf } from "../../core/history.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { findPart } from "../../core/kit/kit.js";
import type { BotMaker } from "../../core/strategy.js";
import { KeptLoads } from "../jobs/kept.js";
import { type GameSpec, gameKey, type WeightsSpec } from "../spec.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveBot, resolveYardstick } from "./resolve-bot.js";
import { findWeights, loadWeights, misfitWarning } from "./weights.js";

export interface LoadedEvaluator {
  readonly game: AnyGame;
  readonly positions: AnyPositions;
  readonly evaluator: Evaluator;
  /** Plain data: give it to `loadEvaluator` in a job, to get the same evaluator there. */
  readonly weights?: WeightsSpec;
  /** Prepares a bot that plays as the chances assume, though without search. Call it once for each seat. */
  readonly policy: () => BotMaker;
  /** What to call that bot. */
  readonly player: string;
  /** Whose play the chances assume, such as "expert play from here by both sides". */
  readonly assumes: string;
  /** Set if the weights were trained under other rules, or have no calibration. */
  readonly warning?: string;
}

const kept = new KeptLoads<LoadedEvaluator>();

function weightsWarning(weights: WeightsSpec, game: GameSpec): string | undefined {
  const misfit = misfitWarning(weights, game, "the chances come from", "they may be off");
  if (misfit !== undefined || game.source.kind !== "bundled" || loadWeights(weights).header.calibration)
    return misfit;
  return "the chances come from weights that have no calibration, so they may be several points off. `cardlab train --positions 10k` gives one.";
}

async function load(spec: GameSpec, effort: number, given?: WeightsSpec): Promise<LoadedEvaluator> {
  const kit = await loadKit(spec);
  const part = await findPart(kit, "evaluator");
  const { game } = kit;
  const setup = { game, rules: spec.rules, effort };
  const positions = positionsOf(game, spec.rules);
  const fromHere = game.seats === 1 ? "from here" : "from here by both sides";
  if (given !== undefined && part?.weights === undefined)
    throw new InputError(`the evaluator of ${spec.name} takes no weights.`);
  if (part === undefined) {
    const bot = await resolveYardstick(spec);
    const policy = await loadPolicy(bot, spec);
    const evaluator = new RolloutEvaluator({ ...setup, policy });
    return {
      game,
      positions,
      evaluator,
      policy,
      player: bot.label,
      assumes: `${bot.label} play ${fromHere}`,
    };
  }
  const weights = given ?? (part.weights === undefined ? undefined : findWeights(part.weights));
  const loaded = weights && loadWeights(weights);
  if (loaded !== undefined && loaded.header.game !== spec.name)
    throw new InputError(`${weights?.name} holds weights for ${loaded.header.game}, not ${spec.name}.`);
  const evaluator = at(weights?.name ?? spec.name, () => part.create({ ...setup, weights: loaded }));
  const bot = part.bot === undefined ? undefined : await resolveBot(part.bot, spec);
  return {
    game,
    positions,
    evaluator,
    weights,
    policy: bot ? await loadPolicy({ ...bot, weights }, spec) : () => evaluatorPolicy(setup, evaluator),
    player: bot?.label ?? "the evaluator without its search",
    assumes: `expert play ${fromHere}`,
    warning: weights && weightsWarning(weights, spec),
  };
}

/** `given` replaces the shipped weights: a name, a path, or the `weights` of an earlier answer. */
export async function loadEvaluator(
  spec: GameSpec,
  given?: string | WeightsSpec,
  effort = 1,
): Promise<LoadedEvaluator> {
  const weights = typeof given === "string" ? findWeights(given) : given;
  const { source } = spec;
  const place = source.kind === "file" ? source.path : source.kind === "object" && source.handle;
  return kept.get(
    JSON.stringify([
      gameKey(spec),
      effort,
      place,
      weights?.name,
      weights?.hash,
      weights?.bytes === undefined,
    ]),
    () => load(spec, effort, weights),
  );
}
