import { requirePart } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import { unknownName } from "../../run/input/suggest.js";
import { loadKit } from "../../run/load/load.js";
import type { GameSpec } from "../../run/spec.js";

/** The networks whose weights it takes. */
export function networksOf({ network, earlier = [] }: Learner): string[] {
  return [network, ...earlier];
}

/** `network` and `bot` are what the user takes it to be for. */
export async function findLearner(game: GameSpec, network?: string, bot?: string): Promise<Learner> {
  const [learner] = await requirePart(await loadKit(game), "learner", "`train`");
  if (bot !== undefined && bot !== learner.bot) throw unknownName("--bot", bot, [learner.bot]);
  if (network === undefined || networksOf(learner).includes(network)) return learner;
  throw unknownName(`${game.name} network`, network, [learner.network]);
}
