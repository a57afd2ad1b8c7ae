import { InputError } from "../../core/errors.js";
import { requirePart } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import { unknownName } from "../../run/input/suggest.js";
import { loadKit } from "../../run/load/load.js";
import type { GameSpec } from "../../run/spec.js";

/** The first of the kit's learners that fits. */
export async function findLearner(game: GameSpec, network?: string, bot?: string): Promise<Learner> {
  const all = await requirePart(await loadKit(game), "learner", "`train`");
  const ofBot = all.filter((learner) => bot === undefined || learner.bot === bot);
  if (ofBot.length === 0)
    throw unknownName("--bot", String(bot), [...new Set(all.map((learner) => learner.bot))]);
  const found =
    ofBot.find((learner) => network === undefined || learner.network === network) ??
    ofBot.find((learner) => learner.earlier?.includes(String(network)));
  if (found !== undefined) return found;
  const names = all.map((learner) => learner.network);
  if (!names.includes(String(network))) throw unknownName(`${game.name} network`, String(network), names);
  throw new InputError(`the network ${network} is not one of ${bot}'s. Leave out --bot.`);
}
