// The default training of the expert for a game of your own, which the first command to need it carries out.
import { NETWORK } from "../../ai/expert/player.js";
import { defaultsOf } from "../../core/settings.js";
import type { Weights } from "../../core/weights.js";
import { formatCount } from "../../report/format.js";
import { commandText } from "../../report/shell.js";
import { Interrupted } from "../../run/batch.js";
import { loadGame } from "../../run/load/load.js";
import { loadWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { codeHash, type GameSpec, type WeightsSpec } from "../../run/spec.js";
import { type Course, weightsOf } from "./course.js";
import { keptWeights } from "./kept-weights.js";
import { findLearner } from "./learners.js";
import { DEFAULT_LESSONS } from "./options.js";
import { curveOf } from "./progress.js";
import { trainInRounds } from "./rounds.js";
import { describeStrength, strengthIn, withStrength } from "./strength.js";

const SEED = "expert";
const LABEL = "training an expert (--skip-training does without)";
/** How much longer the training is that a note suggests. */
const LONGER = 5;

async function train(run: Run, spec: GameSpec, budget: number, key: string): Promise<Weights> {
  const game = await loadGame(spec);
  const learner = await findLearner(spec);
  const course: Course = {
    game: { game, spec: { ...spec, rules: defaultsOf(game.switches) } },
    learner,
    games: Math.ceil(budget * learner.defaultGames),
    stopsWhenFlat: true,
    seed: SEED,
    lessons: DEFAULT_LESSONS,
    range: learner.range,
  };
  const state = await trainInRounds(run, course, key, LABEL);
  if (run.partial) throw new Interrupted();
  const { header, data } = await withStrength(
    run,
    course,
    weightsOf(course, state.average, state.done),
    state,
  );
  const curve = curveOf(state).map(({ games, sample, winRate }) => [games, sample, winRate.value * sample]);
  return { header: { ...header, details: { ...header.details, measure: learner.measure, curve } }, data };
}

/**
 * They depend on the game's code alone, and play under the rules near its defaults. Each set of rules that needs
 * chances gets a calibration of its own: one for all would be too rough.
 */
export async function firstWeights(run: Run, spec: GameSpec, budget: number): Promise<WeightsSpec> {
  const recipe = ["expert", NETWORK, spec.name, codeHash(spec), budget] as const;
  const kept = await keptWeights(run, spec, recipe, (key) => train(run, spec, budget, key));
  const weights = loadWeights(kept);
  const strength = strengthIn(weights);
  const games = Number(weights.header.details.games);
  const file = spec.source.kind === "file" ? spec.source.path : spec.name;
  run.learned = weights.header.details;
  const longer = strength?.isRising
    ? ` To train it for longer: ${commandText(["train", file, "--games", String(LONGER * games)])}`
    : "";
  if (strength !== undefined)
    run.note(
      `expert learned this game from ${formatCount(games)} games. ${describeStrength(strength, "Under the default rules")}${longer}`,
    );
  return kept;
}
