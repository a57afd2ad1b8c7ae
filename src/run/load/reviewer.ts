import { type Effort, Reviewer } from "../../ai/review/reviewer.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { findPart } from "../../core/kit/kit.js";
import type { GameSpec, WeightsSpec } from "../spec.js";
import { type LoadedEvaluator, loadEvaluator } from "./evaluator.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveBot, resolveYardstick } from "./resolve-bot.js";

/** A reviewer is kept as long as its evaluator is. */
const kept = new WeakMap<LoadedEvaluator, Record<string, Reviewer>>();

/** A reviewer on the kit's evaluator and kinds of move, in any thread. `weights` replaces the shipped ones. */
export async function loadReviewer(
  spec: GameSpec,
  weights?: WeightsSpec,
  effort: Effort | "bot" = "full",
): Promise<Reviewer> {
  const loaded = await loadEvaluator(spec, weights, effort === "quick" ? 0 : 1);
  const known = kept.get(loaded)?.[effort];
  if (known !== undefined) return known;
  const kit = await loadKit(spec);
  const named = (await findPart(kit, "evaluator"))?.luckBot;
  const hasQuickChances = kit.game.positions !== undefined && !(loaded.evaluator instanceof RolloutEvaluator);
  const bot = named ? await resolveBot(named, spec) : !hasQuickChances && (await resolveYardstick(spec));
  const policy = bot ? await loadPolicy(bot, spec) : undefined;
  const kinds = (await findPart(kit, "moveKinds"))?.create(spec.rules, loaded.evaluator);
  const reviewer = new Reviewer(
    { game: kit.game, rules: spec.rules, policy },
    loaded.evaluator,
    kinds,
    effort,
  );
  kept.set(loaded, { ...kept.get(loaded), [effort]: reviewer });
  return reviewer;
}
