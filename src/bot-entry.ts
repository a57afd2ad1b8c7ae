// `cardlab/bot` as users import it: bot.ts, and the bundled bots. Those are themselves written on bot.ts, which is
// where the build sends their own imports of `cardlab/bot`, so there is no cycle.
import { STRATEGIES } from "../strategies/index.js";
import random from "../strategies/random.js";
import { defaultsOf, type SettingValues } from "./core/settings.js";
import { type BotMaker, prepareBots, type Setup } from "./core/strategy.js";

export * from "./bot.js";

/**
 * Prepares a bundled bot as a part of your own. Call it in `prepare`, and call what it returns with a seed in
 * `create`. A bot that needs weights or a policy gets those of `setup`, so declare the parameter for them.
 */
export function bundledBot(name: string, setup: Setup, params: SettingValues = {}): BotMaker {
  const known = STRATEGIES.filter((each) => each === random || each.games.includes(setup.game.name));
  const strategy = known.find((each) => each.name === name);
  if (strategy === undefined)
    throw new Error(
      `${setup.game.name} has no bundled bot "${name}", only ${known.map((each) => each.name).join(", ")}`,
    );
  const unknown = Object.keys(params).find((key) => !Object.hasOwn(strategy.params, key));
  if (unknown !== undefined) throw new Error(`${name} has no parameter "${unknown}"`);
  for (const [key, { kind, default: usual }] of Object.entries(strategy.params)) {
    const declare =
      kind === "weights" ? !setup.weights && "weightsFile" : kind === "bot" && !setup.policy && "anyBot";
    if (declare)
      throw new Error(`${name} needs the parameter ${key}: ${declare}({ default: "${usual}", about })`);
  }
  return prepareBots(strategy, { ...defaultsOf(strategy.params), ...params }, setup);
}
