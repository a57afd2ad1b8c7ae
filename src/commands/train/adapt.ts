// Gives a run its adapter. Most runs have nothing to adapt, so what trains is loaded only when it is needed.
import { UNTRAINED } from "../../core/weights.js";
import { Adapter } from "../../run/load/adapter.js";
import { loadGame } from "../../run/load/load.js";
import { loadWeights, serves, type Use } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec, WeightsSpec } from "../../run/spec.js";

export interface Adapting {
  /** Adapt weights even to rules that they cover. */
  readonly adapt?: boolean;
  /** Train only for a bot that has no weights at all. Chances that would need training are played out. */
  readonly skipTraining?: boolean;
  /** Scales the work of adapting and of a first training. */
  readonly budget?: number;
}

/** From now on every bot that `run` plays, and any weights given to `run.adapter`, first get weights for their rules. */
export function adaptDuring(run: Run, options: Adapting = {}): Adapter {
  const { adapt = false, skipTraining = Boolean(process.env.CARDLAB_SKIP_TRAINING), budget = 1 } = options;
  const weights = async (given: WeightsSpec, game: GameSpec, use: Use): Promise<WeightsSpec> => {
    if (given.name === UNTRAINED) {
      if (skipTraining && use === "chances") return given;
      const { firstWeights } = await import("./first-use.js");
      const first = await adapter.once(UNTRAINED + game.name, () => firstWeights(run, game, budget));
      return weights(first, game, use);
    }
    const loaded = loadWeights(given);
    const isSpecialist = loaded.header.details.adaptedFrom !== undefined;
    const plays = serves(loaded, await loadGame(game), game, "play") && (isSpecialist || !adapt);
    if (plays && (use === "play" || loaded.header.calibration !== undefined)) return given;
    if (!plays && skipTraining && !adapt) {
      const { network } = loaded.header;
      run.note(`the ${network} weights were not adapted to these rules, so they may play worse.`);
      return given;
    }
    const { adapted, withChances } = await import("./retrain.js");
    if (use === "play") return adapted(run, given, game, budget);
    return withChances(run, await adapter.weights(given, game, "play"), game, budget);
  };
  const level = async (bot: BotSpec, game: GameSpec): Promise<BotSpec> =>
    (await import("../tune/settle.js")).settleLevel(run, bot, game);
  const adapter = new Adapter({ weights, level });
  run.adapter = adapter;
  return adapter;
}
