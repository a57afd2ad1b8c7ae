// A later release may give a game a switch, or a bot a parameter. Its default must play as before it existed,
// so whatever was stored without it was made at that default.
import { STRATEGIES } from "../../../strategies/index.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { GAMES } from "../../games/index.js";
import { type BotSpec, codeHash, type GameSpec } from "../spec.js";

/** By game and by bot, the names of the settings that it had when a run first used it. */
export type SettingNames = Record<string, string[]>;

function usualRules({ name, source }: GameSpec): SettingValues {
  const game = source.kind === "bundled" ? GAMES.find((known) => known.name === name) : undefined;
  return defaultsOf(game?.switches ?? {});
}

/** A user's bot can gain parameters too, from the parts that it imports. Its label then names any that are set. */
function usualParams({ name, source, params }: BotSpec, game: GameSpec): SettingValues {
  if (source.kind !== "bundled") return params;
  const strategy = STRATEGIES.find((known) => known.name === name && known.games.includes(game.name));
  return defaultsOf(strategy?.params ?? {});
}

/** Rules that were stored for `game`, with the switches that it has gained since. */
export function completeRules(stored: SettingValues, game: GameSpec): SettingValues {
  return { ...usualRules(game), ...stored };
}

/** A stored bot, with the parameters that `today`, the same bot, has gained since. */
export function completeBot(stored: BotSpec, today: BotSpec, game: GameSpec): BotSpec {
  const params = Object.entries({ ...usualParams(today, game), ...stored.params });
  const order = Object.keys(today.params);
  params.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return { ...stored, params: Object.fromEntries(params) };
}

/** Notes the spec's settings, unless `names` has them from earlier. Returns the names that it has. */
function noteNames(names: SettingNames, spec: GameSpec | BotSpec): string[] {
  const [role, values] = "rules" in spec ? ["game", spec.rules] : ["bot", spec.params];
  const key = `${role} ${spec.name} ${codeHash(spec)}`;
  names[key] ??= Object.keys(values);
  return names[key];
}

function without(values: SettingValues, known: readonly string[], usual: SettingValues): SettingValues {
  const changed = Object.keys(values).filter((key) => !known.includes(key) && values[key] !== usual[key]);
  return Object.fromEntries([...known, ...changed].map((key) => [key, values[key]]));
}

/** The game as a run first knew it: without later switches that are at their defaults. */
export function gameAsKnown(names: SettingNames, game: GameSpec): GameSpec {
  return { ...game, rules: without(game.rules, noteNames(names, game), usualRules(game)) };
}

export function botAsKnown(names: SettingNames, bot: BotSpec, game: GameSpec): BotSpec {
  return { ...bot, params: without(bot.params, noteNames(names, bot), usualParams(bot, game)) };
}
