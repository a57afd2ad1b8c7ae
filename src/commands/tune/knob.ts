// The one parameter or switch that makes the levels.

import { InputError } from "../../core/errors.js";
import type { Settings, SettingValue } from "../../core/settings.js";
import { UNTRAINED } from "../../core/weights.js";
import { currentBot } from "../../run/bot-files/levels.js";
import type { Presets } from "../../run/bot-files/presets.js";
import { withLawfulChanges } from "../../run/input/settings.js";
import { loadStrategy } from "../../run/load/load.js";
import { withParams } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import { loadWeights } from "../../run/load/weights.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { keyOf, keysToTurn, type NamedAxis, readAxis, turnableKeys } from "./axis.js";
import type { Matchup } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { botOrUsual, resolvePlayer } from "./players.js";

const USUAL_PARAMETER = "skill";
export const USUAL_SWITCH = "health";

export interface Knob {
  readonly axis: NamedAxis;
  readonly kind: "parameter" | "switch";
  readonly game: GameSpec;
  /** As they were given. In a one-player game, the bot that is turned is the player. */
  readonly player: BotSpec;
  readonly opponent?: BotSpec;
  /** A position always gives the same object. */
  turnTo(position: number): Promise<Matchup>;
}

function turning(axis: NamedAxis, matchupAt: (value: SettingValue) => Promise<Matchup>): Knob["turnTo"] {
  const made = new Map<number, Promise<Matchup>>();
  return (position) => {
    if (!made.has(position)) made.set(position, matchupAt(axis.valueAt(position)));
    return made.get(position) as Promise<Matchup>;
  };
}

function usualKey(owner: string, settings: Settings, usual: string): string {
  const keys = keysToTurn(owner, settings);
  if (keys.includes(usual)) return usual;
  if (keys.length === 1) return keys[0];
  throw new InputError(`say what to turn in ${owner} with --vary KEY. Choose from: ${keys.join(", ")}.`);
}

/** Without a `player`, the bot plays alone. */
export async function parameterKnob(
  { spec }: ResolvedGame,
  bot: BotSpec,
  vary?: string,
  player?: BotSpec,
): Promise<Knob> {
  const { params } = await loadStrategy(bot, spec);
  const text = vary ?? usualKey(bot.label, params, USUAL_PARAMETER);
  const axis = readAxis(text, `parameter of ${bot.label}`, params, bot.params);
  const seat = (turned: BotSpec): Pick<Knob, "player" | "opponent"> =>
    player === undefined ? { player: turned } : { player, opponent: turned };
  return {
    kind: "parameter",
    game: spec,
    axis,
    ...seat(bot),
    turnTo: turning(axis, async (value) => {
      const turned = await withParams(bot, { [axis.key]: value }, spec);
      return { game: spec, ...seat(turned), bot: turned, setting: turned.label, value };
    }),
  };
}

/** Beyond this many values, a switch's range is not checked one by one. */
const MOST_CHECKED = 1000;

/** The game's switches, with `key` narrowed to its longest stretch of whole numbers that go with the other rules. */
function lawfulSwitches({ game, spec }: ResolvedGame, key: string): Settings {
  const setting = Object.hasOwn(game.switches, key) ? game.switches[key] : undefined;
  if (setting?.kind !== "integer" || setting.max - setting.min > MOST_CHECKED) return game.switches;
  let longest = { min: setting.min, max: setting.min };
  for (let min = setting.min, max = min; max <= setting.max; max++) {
    if (withLawfulChanges(game, spec.rules, { [key]: max })[key] !== max) min = max + 1;
    else if (max - min > longest.max - longest.min) longest = { min, max };
  }
  return { ...game.switches, [key]: { ...setting, ...longest } };
}

/** Narrows `key` to the values that the player's weights cover. Each value beyond them would need training. */
function coveredFor({ weights }: BotSpec, settings: Settings, key: string): Settings {
  const range = weights && weights.name !== UNTRAINED ? loadWeights(weights).header.range?.[key] : undefined;
  const setting = settings[key];
  if (setting?.kind !== "integer" || typeof range !== "object" || !("min" in range)) return settings;
  const [min, max] = [Math.max(setting.min, range.min), Math.min(setting.max, range.max)];
  return min < max ? { ...settings, [key]: { ...setting, min, max } } : settings;
}

export function switchKnob(game: ResolvedGame, player: BotSpec, vary?: string): Knob {
  const { name, switches } = game.game;
  const text = vary ?? usualKey(name, switches, USUAL_SWITCH);
  const key = keyOf(text);
  const lawful = lawfulSwitches(game, key);
  const settings = text.includes("=") ? lawful : coveredFor(player, lawful, key);
  const axis = readAxis(text, `${name} switch`, settings, game.spec.rules);
  const turnTo = turning(axis, async (value) => {
    return { game: withRules(game, { [key]: value }).spec, player, setting: `${key}=${value}`, value };
  });
  return { kind: "switch", game: game.spec, axis, player, turnTo };
}

export async function readKnob(game: ResolvedGame, options: TuneRequest): Promise<Knob> {
  const { spec } = game;
  const { vary } = options;
  if (vary?.includes(","))
    throw new InputError("--vary takes one key. To search several at once, add --maximize.");
  const givenBot = (): Promise<BotSpec> =>
    botOrUsual(options.bot, DEFAULTS.bot, "--bot BOT, whose parameter is turned", spec, options);
  if (game.game.seats > 1)
    return parameterKnob(game, await givenBot(), vary, await resolvePlayer(spec, options));
  if (options.bot !== undefined && options.player !== undefined)
    throw new InputError(`${spec.name} has one player, so --bot and --player are the same. Give only one.`);
  const switches = turnableKeys(game.game.switches);
  const hasUsualSwitch = switches.length === 1 || switches.includes(USUAL_SWITCH);
  if ((options.bot ?? options.player ?? vary) === undefined && !hasUsualSwitch)
    return parameterKnob(game, await givenBot());
  const player = options.bot === undefined ? await resolvePlayer(spec, options) : await givenBot();
  const has = (values: object): boolean => vary !== undefined && Object.hasOwn(values, keyOf(vary));
  const turnsBot =
    options.bot === undefined
      ? has(player.params) && !has(spec.rules)
      : has(player.params) || !has(spec.rules);
  return turnsBot ? parameterKnob(game, player, vary) : switchKnob(game, player, vary);
}

/** The knob that these levels were tuned along, on today's bots and under `game`'s rules. */
export async function knobOf(
  { varied, levels: [level], curve }: Pick<Presets, "varied" | "levels" | "curve">,
  game: ResolvedGame,
  allowCode: boolean,
): Promise<Knob | undefined> {
  if (varied.kind !== "parameter" && varied.kind !== "switch") return undefined;
  const player = await currentBot(level.player, game.spec, allowCode);
  if (level.bot === undefined) return switchKnob(game, player, varied.key);
  const values = curve.map(({ value }) => value);
  const isRange = values.length > 1 && values.every((value) => typeof value === "number");
  const vary = isRange ? `${varied.key}=${values[0]}..${values.at(-1)}` : varied.key;
  const bot = await currentBot(level.bot, game.spec, allowCode);
  return parameterKnob(game, bot, vary, game.game.seats === 1 ? undefined : player);
}
