import { Reviewer } from "../../ai/review/reviewer.js";
import { findPart } from "../../core/kit/kit.js";
import type { GameSpec, WeightsSpec } from "../spec.js";
import { loadEvaluator } from "./evaluator.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveYardstick } from "./resolve-bot.js";

/** A reviewer on the kit's evaluator and kinds of move, in any thread. `weights` replaces the shipped ones. */
export async function loadReviewer(spec: GameSpec, weights?: WeightsSpec): Promise<Reviewer> {
  const kit = await loadKit(spec);
  const { evaluator } = await loadEvaluator(spec, weights);
  // Alone against the deck, an expert's chances say little of a weak player's, and a simple bot's playouts say much.
  const playsOut = kit.game.seats === 1 || kit.game.positions === undefined;
  const policy = playsOut ? await loadPolicy(await resolveYardstick(spec), spec) : undefined;
  const kinds = (await findPart(kit, "moveKinds"))?.create(spec.rules, evaluator);
  return new Reviewer({ game: kit.game, rules: spec.rules, policy }, evaluator, kinds);
}
