// From a game's spec to its kit's one evaluator, in any thread. It never waits for training: with weights that were not
// checked under the rules in force, it plays the moves out.
import { evaluatorPolicy } from "../../ai/evaluator-policy.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import type { Evaluator, EvaluatorPart, EvaluatorSetup } from "../../core/kit/evaluator.js";
import { findPart } from "../../core/kit/kit.js";
import { type AnyPositions, positionsOf } from "../../core/positions/history.js";
import type { BotMaker } from "../../core/strategy.js";
import { UNTRAINED } from "../../core/weights.js";
import { KeptLoads } from "../jobs/kept.js";
import { type BotSpec, type GameSpec, loadKey, type WeightsSpec } from "../spec.js";
import { loadKit, loadPolicy } from "./load.js";
import { resolveBot, resolveYardstick } from "./resolve-bot.js";
import { findWeights, hardlyWins, loadWeights, serves } from "./weights.js";

export interface LoadedEvaluator {
  readonly game: AnyGame;
  readonly positions: AnyPositions;
  readonly evaluator: Evaluator;
  /** Plain data: give it to `loadEvaluator` in a job, to get the same evaluator there. */
  readonly weights?: WeightsSpec;
  readonly effort: number;
  /** Prepares a bot that plays as the chances assume, though without search. Call it once for each seat. */
  readonly policy: () => BotMaker;
  /** What to call that bot. */
  readonly player: string;
  /** Whose play the chances assume, such as "expert play from here in every seat". */
  readonly assumes: string;
}

type Judge = Pick<LoadedEvaluator, "evaluator" | "policy" | "player" | "assumes">;

const kept = new KeptLoads<LoadedEvaluator>();

/** An evaluator that plays the moves out with `bot`. */
async function playingOut(setup: EvaluatorSetup, spec: GameSpec, bot: BotSpec): Promise<Judge> {
  const policy = await loadPolicy(bot, spec);
  return {
    evaluator: new RolloutEvaluator({ ...setup, policy }),
    policy,
    player: bot.label,
    assumes: `${bot.label} play`,
  };
}

async function judgeOf(
  setup: EvaluatorSetup,
  spec: GameSpec,
  part?: EvaluatorPart,
  weights?: WeightsSpec,
): Promise<Judge> {
  if (part === undefined || weights?.name === UNTRAINED)
    return playingOut(setup, spec, await resolveYardstick(spec));
  const loaded = weights && loadWeights(weights);
  if (loaded !== undefined && loaded.header.game !== spec.name)
    throw new InputError(`${weights?.name} holds weights for ${loaded.header.game}, not ${spec.name}.`);
  const evaluator = at(weights?.name ?? spec.name, () => part.create({ ...setup, weights: loaded }));
  const bot = part.bot === undefined ? undefined : { ...(await resolveBot(part.bot, spec)), weights };
  if (bot !== undefined && loaded !== undefined && !serves(loaded, setup.game, spec, "chances"))
    return playingOut(setup, spec, bot);
  const isWeak = spec.source.kind !== "bundled" && hardlyWins(loaded?.header.details.strength);
  return {
    evaluator,
    policy: bot ? await loadPolicy(bot, spec) : () => evaluatorPolicy(setup, evaluator),
    player: bot?.label ?? "the evaluator without its search",
    assumes: isWeak ? "the play of a learner that hardly ever wins," : "expert play",
  };
}

async function load(spec: GameSpec, effort: number, given?: WeightsSpec): Promise<LoadedEvaluator> {
  const kit = await loadKit(spec);
  const part = await findPart(kit, "evaluator");
  const { game } = kit;
  const { rules } = spec;
  if (given !== undefined && part?.weights === undefined)
    throw new InputError(`the evaluator of ${spec.name} takes no weights.`);
  const weights = given ?? (part?.weights === undefined ? undefined : findWeights(part.weights));
  const judge = await judgeOf({ game, rules, effort }, spec, part, weights);
  const assumes = `${judge.assumes} from here${game.seats === 1 ? "" : " in every seat"}`;
  return { ...judge, game, positions: positionsOf(game, rules), weights, effort, assumes };
}

/** `given` replaces the shipped weights: a name, a path, or the `weights` of an earlier answer. */
export async function loadEvaluator(
  spec: GameSpec,
  given?: string | WeightsSpec,
  effort = 1,
): Promise<LoadedEvaluator> {
  const weights = typeof given === "string" ? findWeights(given) : given;
  const weighing = [weights?.name, weights?.hash, weights?.bytes === undefined];
  const key = JSON.stringify([loadKey(spec), effort, weighing]);
  return kept.get(key, () => load(spec, effort, weights));
}
