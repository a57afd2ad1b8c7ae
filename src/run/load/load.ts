// From a spec to the game or the bot itself, in any thread.
import { STRATEGIES } from "../../../strategies/index.js";
import random from "../../../strategies/random.js";
import rollout from "../../../strategies/rollout.js";
import { dial, expertSkill } from "../../ai/expert/dial.js";
import { expertEvaluator } from "../../ai/expert/evaluator.js";
import { expert } from "../../ai/expert/player.js";
import { InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import type { Kit } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import { canRedeal } from "../../core/positions/history.js";
import { defaultsOf } from "../../core/settings.js";
import { type BotMaker, prepareBots, type Setup, type Strategy } from "../../core/strategy.js";
import { KITS } from "../../games/index.js";
import { parametersOf } from "../program/parameters.js";
import { programBots } from "../program/program-bot.js";
import { programFor } from "../program/running.js";
import type { BotSpec, GameSpec, ProgramSource } from "../spec.js";
import { freezeDeeply, ownSetup, withCopiedViews } from "./defensive-copies.js";
import { importBundle } from "./module.js";
import { isKit, objectOf } from "./objects.js";
import { loadWeights } from "./weights.js";

// Any bot can import these, and every other bot and run in its thread relies on them.
freezeDeeply([KITS.map(({ game }) => game), STRATEGIES]);

/** By what they were loaded from. A learner surveys its game, which is worth doing only once. */
const ownKits = new WeakMap<object, Kit>();

function looksAhead(game: AnyGame): boolean {
  return canRedeal(game.create(defaultsOf(game.switches)));
}

/** A user's kit, with a learned expert's parts in place of any that it lacks. */
function withExpert(origin: object, kit: Kit): Kit {
  const known = ownKits.get(origin);
  if (known !== undefined) return known;
  const { game, strategies = [] } = kit;
  let learners: readonly Learner[] | undefined;
  const learner = async (): Promise<readonly Learner[]> => {
    const { expertLearner } = await import("../../ai/expert/learner.js");
    learners ??= [
      expertLearner(
        game,
        strategies.find(({ name }) => name === "greedy"),
      ),
    ];
    return learners;
  };
  const learns = !strategies.some(({ name }) => name === expert.name) && looksAhead(game);
  const whole = learns ? { learner, evaluator: expertEvaluator, skill: expertSkill, ...kit } : kit;
  ownKits.set(origin, whole);
  return whole;
}

/** A game's file may export a `kit`. Without one, its kit is the game alone. */
export async function loadKit({ name, source }: Pick<GameSpec, "name" | "source">): Promise<Kit> {
  if (source.kind === "object") {
    const given = objectOf<AnyGame | Kit>(source, name);
    return withExpert(given, isKit(given) ? given : { game: given });
  }
  if (source.kind === "file") {
    const exported = await importBundle(source);
    const kit = exported.kit as Kit | undefined;
    const strategies = (exported.strategies as Strategy[] | undefined) ?? kit?.strategies;
    return withExpert(exported, { ...kit, game: exported.default as AnyGame, strategies });
  }
  const kit = KITS.find(({ game }) => game.name === name);
  if (kit !== undefined) return kit;
  throw new InputError(`this version of cardlab has no game ${JSON.stringify(name)}.`);
}

export async function loadGame(spec: Pick<GameSpec, "name" | "source">): Promise<AnyGame> {
  return (await loadKit(spec)).game;
}

/** `random`, and the bots that come with a user's game. */
export async function ownStrategies(game: GameSpec): Promise<readonly Strategy[]> {
  return [random, ...((await loadKit(game)).strategies ?? [])];
}

/** The bots that a name alone picks. A user's game gets a `dial`, `rollout` and `expert`, unless it has its own. */
export async function namedStrategies(game: GameSpec): Promise<readonly Strategy[]> {
  const { source } = game;
  if (source.kind === "bundled") return STRATEGIES.filter((strategy) => strategy.games.includes(game.name));
  const own = await ownStrategies(game);
  const kit = await loadKit(game);
  if (!canRedeal(kit.game.create(game.rules))) return own;
  const added = kit.learner === undefined ? [rollout] : [dial, rollout, expert];
  return [...own, ...added.filter((given) => !own.some(({ name }) => name === given.name))];
}

/** What a program would declare, if it could: it has no parameters but those in its command. */
const PROGRAM: Omit<Strategy, "params"> = {
  name: "program",
  about: "A program that speaks JSON lines.",
  version: 1,
  games: [],
  create(): never {
    throw new InputError("a program is not a strategy, so it cannot be used here.");
  },
};

export function strategyOfProgram({ command }: ProgramSource): Strategy {
  return { ...PROGRAM, params: parametersOf(command) };
}

export async function loadStrategy(bot: Pick<BotSpec, "name" | "source">, game: GameSpec): Promise<Strategy> {
  const { source, name } = bot;
  if (source.kind === "file") return (await importBundle(source)).default as Strategy;
  if (source.kind === "object") return objectOf(source, name);
  if (source.kind === "program") return strategyOfProgram(source);
  const strategy = (await namedStrategies(game)).find((named) => named.name === name);
  if (strategy !== undefined) return strategy;
  throw new InputError(`this version of cardlab has no ${game.name} bot ${JSON.stringify(name)}.`);
}

export async function loadParts(bot: BotSpec, game: GameSpec): Promise<{ strategy: Strategy; setup: Setup }> {
  const strategy = await loadStrategy(bot, game);
  if (strategy.version !== bot.version) {
    throw new InputError(
      `${bot.label} is version ${bot.version} of ${bot.name}, but this is version ${strategy.version}.`,
    );
  }
  if (bot.policy === undefined && Object.values(strategy.params).some(({ kind }) => kind === "bot"))
    throw new InputError(`${bot.label} was stored without the bot that it plays its moves out with.`);
  const setup = {
    game: await loadGame(game),
    rules: game.rules,
    weights: bot.weights && loadWeights(bot.weights),
    policy: bot.policy && (await loadPolicy(bot.policy, game)),
  };
  return { strategy, setup: ownSetup(setup, bot, game) };
}

/** A bot as the `policy` of a `Setup`. */
export async function loadPolicy(bot: BotSpec, game: GameSpec): Promise<() => BotMaker> {
  const { strategy, setup } = await loadParts(bot, game);
  return () => prepareBots(strategy, { ...bot.params }, setup);
}

/** A maker for one seat: bots that play each other need one each, and programs a `role` each. */
export async function loadBot(bot: BotSpec, game: GameSpec, role = "bot"): Promise<BotMaker> {
  const { strategy, setup } = await loadParts(bot, game);
  if (bot.source.kind === "program") return programBots(programFor(role, bot.source, bot.params), setup);
  // A bundled game lends each seat things of its own. Nothing is known of what a user's game lends.
  const needsCopies = game.source.kind !== "bundled" && strategy !== random;
  let make: BotMaker | undefined;
  // `prepare` is the bot's own code, so it runs inside its first game, where faults are caught.
  return (seed) => {
    make ??= prepareBots(strategy, { ...bot.params }, setup);
    return needsCopies ? withCopiedViews(make(seed)) : make(seed);
  };
}
