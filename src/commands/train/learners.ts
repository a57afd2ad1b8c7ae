// Everything that `train` can learn.
import { InputError } from "../../core/errors.js";
import type { Learner } from "../../core/kit/learner.js";
import { SCOUNDREL_LEARNERS } from "../../games/scoundrel/ai/learners.js";
import { unknownName } from "../../run/input/suggest.js";
import { DUEL_LEARNERS } from "./duel-learners.js";

/** A game's first learner is its default. */
const LEARNERS: readonly Learner[] = [...SCOUNDREL_LEARNERS, ...DUEL_LEARNERS];

export function findLearner(game: string, bot?: string): Learner {
  const ofGame = LEARNERS.filter((learner) => learner.game.name === game);
  if (ofGame.length === 0) {
    const games = [...new Set(LEARNERS.map((learner) => learner.game.name))];
    throw new InputError(`train has no value network for ${game}. It trains ${games.join(", ")}.`);
  }
  const found = ofGame.find((learner) => bot === undefined || learner.bot === bot);
  if (found !== undefined) return found;
  throw unknownName(
    "--bot",
    String(bot),
    ofGame.map((learner) => learner.bot),
  );
}
