// From `hard` or `levels/presets.json#hard` to a level, and to its bot.
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { formatChanges } from "../input/settings.js";
import { unknownName } from "../input/suggest.js";
import { bundleFile } from "../load/bundle.js";
import { loadGame, loadStrategy } from "../load/load.js";
import { restoreBot } from "../load/restore.js";
import { findWeights } from "../load/weights.js";
import { sourceOfProgram } from "../program/command.js";
import { type BotSpec, codeHash, type GameSpec } from "../spec.js";
import { type Level, type Presets, packFile, readPresets, shippedPresetsPath } from "./presets.js";

export const SHIPPED_LEVELS: readonly string[] = ["easy", "normal", "hard"];

const IN_FILE = /^(.*\.json)(?:#([^#]*))?$/is;

/** A level's bot remembers what it was tuned under, so that a run can keep it true, or say that it cannot. */
export interface LevelBot extends BotSpec {
  readonly tuned?: {
    readonly rules: SettingValues;
    readonly gameCode: string;
    readonly reached: boolean;
    readonly isShipped?: boolean;
    /** Set if the bot has changed: the value of `key` is still to be found at which `player` wins this often. */
    readonly toMatch?: { readonly key: string; readonly winRate: number; readonly player: BotSpec };
  };
}

export interface FoundLevel {
  readonly path: string;
  readonly presets: Presets;
  readonly level: Level;
}

/** Whether a BOT names a level. */
export function isLevel(text: string, game: GameSpec): boolean {
  if (/^exec:/i.test(text)) return false;
  // In `./bot.ts:table=odds.json`, the JSON file is a parameter.
  if (/:\w+=[^#]*$/.test(text) || /^[\w-]{2,}:\w+=/.test(text)) return false;
  return (
    IN_FILE.test(text) || (game.source.kind === "bundled" && SHIPPED_LEVELS.includes(text.toLowerCase()))
  );
}

export function findLevel(text: string, game: GameSpec): FoundLevel {
  const inFile = IN_FILE.exec(text);
  const [path, name] = inFile === null ? [shippedPresetsPath(game), text] : [inFile[1], inFile[2]];
  const presets = readPresets(path);
  if (presets.game.name !== game.name)
    throw new InputError(`${path} holds levels for ${presets.game.name}, not ${game.name}.`);
  const names = presets.levels.map((level) => level.name);
  if (!name)
    throw new InputError(`name a level of ${path}, as in ${path}#${names[0]}. It has: ${names.join(", ")}.`);
  const level = presets.levels.find((known) => known.name.toLowerCase() === name.toLowerCase());
  if (level === undefined) throw unknownName(`level of ${path}`, name, names);
  return { path, presets, level };
}

/** The flags that play a level which is made of rules or deals. `usual` holds the default rules. */
export function levelFlags({ name, rules, deals }: Level, usual: SettingValues, folder: string): string[] {
  const changes = formatChanges(rules, usual);
  return [
    ...(changes === "" ? [] : ["--rules", changes]),
    ...(deals === undefined ? [] : ["--deals", join(folder, packFile(name))]),
  ];
}

async function notABot(text: string, { path, level }: FoundLevel, game: GameSpec): Promise<InputError> {
  const flags = levelFlags(level, defaultsOf((await loadGame(game)).switches), dirname(path)).join(" ");
  const what = level.deals === undefined ? "a set of rules" : "a pack of deals";
  const how = flags === "" ? "under the default rules" : `with ${flags}`;
  return new InputError(
    `${text} is ${what}, not a bot: ${game.name} has no opponent. Name a bot, such as ${level.player.name}, and play ${how}.`,
  );
}

/** A stored bot. If it is a bundled one that has changed since, it is today's, with the parameters that it still has. */
export async function currentBot(stored: BotSpec, game: GameSpec, allowCode: boolean): Promise<BotSpec> {
  const { name, source, label } = stored;
  const today = source.kind === "bundled" ? await loadStrategy({ name, source }, game) : undefined;
  if (today === undefined || today.version <= stored.version) return restoreBot(stored, game, allowCode);
  const declared = Object.entries(today.params);
  const kept = declared.map(([key, { kind, default: usual }]) => [
    key,
    kind === "weights" ? usual : (stored.params[key] ?? usual),
  ]);
  const weights = declared.find(([, { kind }]) => kind === "weights")?.[1].default;
  const bot = { label, name, source, version: today.version, params: Object.fromEntries(kept) };
  return weights === undefined ? bot : { ...bot, weights: findWeights(String(weights)) };
}

/** The same spec, but naming its user's code as that is now. For a bot, give its `game`. */
export async function withCodeAsItIs<Spec extends BotSpec | GameSpec>(
  stored: Spec,
  allowCode: boolean,
  game?: GameSpec,
): Promise<Spec> {
  const was = stored.source;
  if (!allowCode || (was.kind !== "file" && was.kind !== "program")) return stored;
  const source = was.kind === "file" ? await bundleFile(was.path) : sourceOfProgram(was.command);
  return {
    ...stored,
    source,
    ...(game && { version: (await loadStrategy({ name: stored.name, source }, game)).version }),
  };
}

export async function levelBot(
  presets: Pick<Presets, "game" | "varied"> & { readonly isShipped?: boolean },
  level: Level & { readonly bot: BotSpec },
  game: GameSpec,
  allowCode: boolean,
): Promise<LevelBot> {
  const { varied } = presets;
  const bot = await currentBot(level.bot, game, allowCode);
  const { params } = await loadStrategy(bot, game);
  if (bot.weights === undefined && Object.values(params).some(({ kind }) => kind === "weights"))
    throw new InputError(`the level names no weights, and ${bot.name} needs some.`);
  const rules = { ...defaultsOf((await loadGame(game)).switches), ...level.rules };
  const tuned = {
    rules,
    gameCode: codeHash(presets.game),
    reached: level.reached,
    isShipped: presets.isShipped,
  };
  if (bot.version === level.bot.version || varied.kind !== "parameter" || typeof level.value !== "number")
    return { ...bot, tuned };
  const toMatch = {
    key: varied.key,
    winRate: level.winRate,
    player: await currentBot(level.player, game, allowCode),
  };
  return { ...bot, tuned: { ...tuned, toMatch } };
}

/** The level's bot. A file or a program that it names runs only if `allowCode`. */
export async function resolveLevel(text: string, game: GameSpec, allowCode = false): Promise<LevelBot> {
  const found = findLevel(text, game);
  const { level } = found;
  if (level.bot === undefined) throw await notABot(text, found, game);
  try {
    const presets = { ...found.presets, isShipped: !IN_FILE.test(text) };
    return { ...(await levelBot(presets, { ...level, bot: level.bot }, game, allowCode)), label: text };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fix = error.message.includes("--allow-code")
      ? ""
      : " To use the bot as it is now, tune the level again.";
    throw new InputError(`${text}: ${error.message}${fix}`);
  }
}

/** A warning if a level's confirmed win rate does not speak for this game. */
export function levelWarning({ label, tuned }: LevelBot, game: GameSpec): string | undefined {
  if (tuned === undefined) return undefined;
  const rules = formatChanges(tuned.rules, game.rules);
  const advice = "so its win rate may differ here. `cardlab tune` makes levels for this game as it is.";
  if (rules !== "") return `${label} was tuned for different rules (${rules}), ${advice}`;
  if (tuned.toMatch !== undefined) return `${label} was tuned on an earlier bot, ${advice}`;
  if (tuned.gameCode !== codeHash(game))
    return `${label} was tuned for other code of ${game.name}, ${advice}`;
  return tuned.reached
    ? undefined
    : `${label} did not reach its target when it was tuned. It is the nearest setting found.`;
}
