// From what a user wrote to a bot's spec.
import { GUIDE } from "../../ai/guide/follow.js";
import { at, InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import type { Strategy } from "../../core/strategy.js";
import { UNTRAINED } from "../../core/weights.js";
import { type GuideBot, isGuideFile, readGuide } from "../bot-files/guide.js";
import { isLevel, resolveLevel, SHIPPED_LEVELS } from "../bot-files/levels.js";
import { formatChanges, parsePairs, resolveSettings, type SettingsInput } from "../input/settings.js";
import { unknownName } from "../input/suggest.js";
import { PROGRAM_PREFIX, sourceOfProgram } from "../program/command.js";
import { withDefaults } from "../program/parameters.js";
import type { BotSpec, GameSpec, Source } from "../spec.js";
import { CODE_FILE, openUsersFile } from "./bundle.js";
import { asStrategy } from "./contracts.js";
import { loadGame, loadStrategy, namedStrategies, strategyOfProgram } from "./load.js";
import { sourceOfObject } from "./objects.js";
import { findWeights, loadWeights } from "./weights.js";

export const YARDSTICK = "greedy";

/** A BOT as the command line takes it, or a strategy itself. */
export type BotInput =
  | string
  | Strategy
  | { readonly strategy: Strategy; readonly params?: SettingsInput; readonly label?: string };

/** The bot that a strategy's `anyBot` parameter names. Commas part the strategy's own parameters, so `+` parts that bot's. */
async function resolvePolicy(
  label: string,
  strategy: Strategy,
  params: SettingValues,
  game: GameSpec,
): Promise<BotSpec | undefined> {
  const key = Object.keys(params).find((name) => strategy.params[name].kind === "bot");
  if (key === undefined) return undefined;
  const text = String(params[key]).replace(/\+(?=\w+=)/g, ",");
  const refusal = (why: string): InputError => new InputError(`${label}: ${key} cannot be ${text}, ${why}.`);
  const isDefault = text === strategy.params[key].default;
  if (splitParams(text)[0] === strategy.name && isDefault) throw refusal("which is the bot itself");
  const policy =
    isDefault && text === YARDSTICK ? await resolveYardstick(game) : await resolveBot(text, game);
  if (policy.policy !== undefined) throw refusal("which itself plays its moves out with another bot");
  if (policy.source.kind === "program") throw refusal("since a program cannot join a game that has begun");
  return policy;
}

async function specify(
  label: string,
  strategy: Strategy,
  source: Source,
  given: SettingsInput,
  game: GameSpec,
  kept: Pick<BotSpec, "policy" | "weights"> = {},
): Promise<BotSpec> {
  const params = at(label, () => resolveSettings("parameter", strategy.params, given));
  const policy = kept.policy ?? (await resolvePolicy(label, strategy, params, game));
  const spec = {
    label,
    name: strategy.name,
    version: strategy.version,
    params,
    source,
    ...(policy && { policy }),
  };
  const key = Object.keys(params).find((name) => strategy.params[name].kind === "weights");
  if (key === undefined) return spec;
  const found = kept.weights ?? findWeights(String(params[key]));
  // A run trains them when the bot first plays.
  if (found.name === UNTRAINED) return { ...spec, weights: found };
  const weights = loadWeights(found);
  if (weights.header.game !== game.name) {
    throw new InputError(`${params[key]} holds weights for ${weights.header.game}, not ${game.name}.`);
  }
  // Weights that do not fit the bot's network are bad input, so they are tried before any game.
  const setup = { game: await loadGame(game), rules: game.rules, weights };
  if (source.kind === "bundled") at(label, () => strategy.prepare?.(params, setup));
  return { ...spec, weights: found };
}

function checkPlays(strategy: Strategy, label: string, game: GameSpec): Strategy {
  if (strategy.games.includes(game.name)) return strategy;
  throw new InputError(`${label} plays ${strategy.games.join(" and ")}, not ${game.name}.`);
}

/** Parts `name:key=value` at the colon that the parameters follow. A path may hold other colons. */
function splitParams(text: string): [name: string, params: string] {
  const match =
    /^([\w-]{2,}):(\w+=.*)$/s.exec(text) ??
    /^(.*?\.[cm]?[jt]sx?):(.*)$/is.exec(text) ??
    (CODE_FILE.test(text) ? null : /^([^:]*):(.*)$/s.exec(text));
  return match === null ? [text, ""] : [match[1], match[2]];
}

/** A card from `guide` is the bot `guide` with the card's numbers. `given` are parameters that change some. */
async function resolveCard(label: string, path: string, given: string, game: GameSpec): Promise<GuideBot> {
  const { numbers, rules } = await readGuide(path, game);
  const source = { kind: "bundled" } as const;
  const strategy = await loadStrategy({ name: GUIDE, source }, game);
  const params = { ...numbers, ...at(label, () => parsePairs(given)) };
  return { ...(await specify(label, strategy, source, params, game)), madeFor: rules };
}

async function resolveText(text: string, game: GameSpec, allowCode: boolean): Promise<BotSpec> {
  const [, card, changes = ""] = /^(.*?\.json)(?::(\w+=.*))?$/is.exec(text) ?? [];
  if (card !== undefined && isLevel(card, game) && isGuideFile(card))
    return resolveCard(text, card, changes, game);
  if (isLevel(text, game)) return resolveLevel(text, game, allowCode);
  if (text.startsWith(PROGRAM_PREFIX)) {
    const source = sourceOfProgram(text.slice(PROGRAM_PREFIX.length));
    return specify(text, strategyOfProgram(source), source, {}, game);
  }
  const [name, params] = splitParams(text);
  if (CODE_FILE.test(name)) {
    const { source, exported } = await openUsersFile(name);
    return specify(text, checkPlays(asStrategy(exported, name), name, game), source, params, game);
  }
  const strategies = await namedStrategies(game);
  const strategy = strategies.find((named) => named.name.toLowerCase() === name.toLowerCase());
  if (strategy !== undefined) return specify(text, strategy, { kind: "bundled" }, params, game);
  if (/[./\\]/.test(name)) {
    throw new InputError(`${name} is not a .ts or .js strategy file. For a program, write "exec:COMMAND".`);
  }
  if (isLevel(name, game)) throw new InputError(`${name} is a tuned level, so it takes no parameters.`);
  const hasLevels = game.source.kind === "bundled" && (await loadGame(game)).seats === 2;
  const names = [...strategies.map((named) => named.name), ...(hasLevels ? SHIPPED_LEVELS : [])];
  throw unknownName(`${game.name} bot`, name, names);
}

/** `allowCode` lets a tuned level run the file or the program that its presets name. */
export async function resolveBot(input: BotInput, game: GameSpec, allowCode = false): Promise<BotSpec> {
  if (typeof input === "string") return resolveText(input, game, allowCode);
  const given = input instanceof Object && "strategy" in input ? input : { strategy: input };
  const strategy = asStrategy(given.strategy, "a bot");
  const params = given.params ?? {};
  const changes = typeof params === "string" ? params : formatChanges(params as SettingValues, {});
  const label = given.label ?? (changes === "" ? strategy.name : `${strategy.name}:${changes}`);
  return specify(label, checkPlays(strategy, label, game), sourceOfObject(strategy), params, game);
}

/** Several bots, whose labels must differ so that their results can be told apart. */
export async function resolveBots(
  inputs: readonly BotInput[],
  game: GameSpec,
  allowCode = false,
): Promise<BotSpec[]> {
  const bots: BotSpec[] = [];
  for (const input of inputs) {
    const bot = await resolveBot(input, game, allowCode);
    if (bots.some(({ label }) => label === bot.label))
      throw new InputError(`the bot ${bot.label} is named twice.`);
    bots.push(bot);
  }
  return bots;
}

/** `greedy`, or `random` in a game that has no `greedy`. */
export async function resolveYardstick(game: GameSpec): Promise<BotSpec> {
  const hasGreedy = (await namedStrategies(game)).some(({ name }) => name === YARDSTICK);
  return resolveBot(hasGreedy ? YARDSTICK : "random", game);
}

function relabel(label: string, changes: SettingValues): string {
  if (label.startsWith(PROGRAM_PREFIX)) return withDefaults(label, changes);
  const [name, params] = splitParams(label);
  const kept = params.split(",").filter((pair) => !Object.hasOwn(changes, pair.split("=")[0].trim()));
  const pairs = [...kept, formatChanges(changes, {})].filter((pair) => pair !== "");
  return pairs.length === 0 ? name : `${name}:${pairs.join(",")}`;
}

/** The same bot with some parameters changed. */
export async function withParams(bot: BotSpec, changes: SettingValues, game: GameSpec): Promise<BotSpec> {
  const strategy = await loadStrategy(bot, game);
  const label = relabel(bot.label, changes);
  // A stored policy was checked when it was restored, and the text that names it was not. Adapted weights have no text.
  const keeps = (kind: string): boolean =>
    Object.keys(changes).every((key) => strategy.params[key]?.kind !== kind);
  const kept = {
    policy: keeps("bot") ? bot.policy : undefined,
    weights: keeps("weights") ? bot.weights : undefined,
  };
  const { madeFor } = bot as GuideBot;
  const changed = await specify(label, strategy, bot.source, { ...bot.params, ...changes }, game, kept);
  return { ...changed, ...(madeFor && { madeFor }) };
}
