import { type Effort, Reviewer } from "../../ai/review/reviewer.js";
import { findPart } from "../../core/kit/kit.js";
import type { GameSpec, WeightsSpec } from "../spec.js";
import { loadEvaluator } from "./evaluator.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveBot } from "./resolve-bot.js";

/** A reviewer on the kit's evaluator and kinds of move, in any thread. `weights` replaces the shipped ones. */
export async function loadReviewer(
  spec: GameSpec,
  weights?: WeightsSpec,
  effort?: Effort,
): Promise<Reviewer> {
  const kit = await loadKit(spec);
  const judge = await loadEvaluator(spec, weights);
  const { evaluator } = judge;
  const named = (await findPart(kit, "evaluator"))?.luckBot;
  const fallback = kit.game.positions === undefined ? judge.policy : undefined;
  const policy = named === undefined ? fallback : await loadPolicy(await resolveBot(named, spec), spec);
  const kinds = (await findPart(kit, "moveKinds"))?.create(spec.rules, evaluator);
  return new Reviewer({ game: kit.game, rules: spec.rules, policy }, evaluator, kinds, effort);
}
