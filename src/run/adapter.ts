// Swaps learned weights for ones that fit the rules in force, wherever a run uses them.
import { mapPlayers, type Plan } from "./plan.js";
import { type BotSpec, type GameSpec, gameKey, type WeightsSpec } from "./spec.js";

export class Adapter {
  private readonly adapted = new Map<string, Promise<WeightsSpec>>();
  private last: Promise<unknown> = Promise.resolve();

  /** `adapt` returns weights that already fit as they are. */
  constructor(private readonly adapt: (weights: WeightsSpec, game: GameSpec) => Promise<WeightsSpec>) {}

  weights(weights: WeightsSpec, game: GameSpec): Promise<WeightsSpec> {
    const key = weights.hash + gameKey(game);
    const adapted = this.adapted.get(key) ?? this.adapt(weights, game);
    this.adapted.set(key, adapted);
    return adapted;
  }

  async bot(bot: BotSpec, game: GameSpec): Promise<BotSpec> {
    return {
      ...bot,
      ...(bot.weights && { weights: await this.weights(bot.weights, game) }),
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
}
