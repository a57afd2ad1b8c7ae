// Swaps learned weights for ones that were checked under the rules in force, wherever a run uses them.

import { mapPlayers, type Plan } from "../plan.js";
import { type BotSpec, botKey, type GameSpec, gameKey, type WeightsSpec } from "../spec.js";
import type { Use } from "./weights.js";

/** Each returns what already fits as it is. */
export interface Fitting {
  weights(weights: WeightsSpec, game: GameSpec, use: Use): Promise<WeightsSpec>;
  /** Brings a stored level up to date. */
  level(bot: BotSpec, game: GameSpec): Promise<BotSpec>;
}

export class Adapter {
  private readonly fitted = new Map<string, Promise<unknown>>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly fitting: Fitting) {}

  weights(weights: WeightsSpec, game: GameSpec, use: Use = "chances"): Promise<WeightsSpec> {
    return this.once(use + weights.hash + gameKey(game), () => this.fitting.weights(weights, game, use));
  }

  async bot(given: BotSpec, game: GameSpec): Promise<BotSpec> {
    const { level } = this.fitting;
    const bot =
      "tuned" in given
        ? await this.once(given.label + botKey(given) + gameKey(game), () => level(given, game))
        : given;
    return {
      ...bot,
      ...(bot.weights && { weights: await this.weights(bot.weights, game, "play") }),
      ...(bot.policy && { policy: await this.bot(bot.policy, game) }),
    };
  }

  /** Plans come back in the order that they were asked for, so a run's parts are numbered as without adapting. */
  plan<Given extends Plan>(plan: Given): Promise<Given> {
    const adapted = this.last.then(async () => {
      const players = new Map<BotSpec, BotSpec>();
      for (const bot of [...plan.bots, plan.opponent, ...(plan.laterOpponents ?? [])])
        if (bot !== undefined) players.set(bot, await this.bot(bot, plan.game));
      return { ...plan, ...mapPlayers(plan, (bot) => players.get(bot) as BotSpec) };
    });
    this.last = adapted;
    return adapted;
  }

  /** Does the work that `key` names the first time that it is asked for. */
  once<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    if (!this.fitted.has(key)) this.fitted.set(key, work());
    return this.fitted.get(key) as Promise<Value>;
  }
}
