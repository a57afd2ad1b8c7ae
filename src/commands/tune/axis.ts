// What `--vary` turns: the values of one parameter or switch, as positions on a line that a search can walk.
import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import type {
  ChoiceSetting,
  NumberSetting,
  Setting,
  Settings,
  SettingValue,
  SettingValues,
} from "../../core/settings.js";
import { checkValue } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";

const MOST_OPTIONS = 32;
/** A range wider than this, such as -200 to 200, is mostly there for safety: the action is near the default. */
const WIDEST_EVEN_RANGE = 32;
/** In a wide range, steps grow from this share of it at the default. */
const FINEST_SHARE = 1 / 64;
/** Finer than any search can tell apart, and short enough to type. */
const SIGNIFICANT_DIGITS = 4;

export interface Axis {
  /** The options of a `choice` have no order: their positions are only indexes. */
  readonly kind: "real" | "integer" | "choice";
  readonly low: number;
  readonly high: number;
  /** The position of the value that the user's bot or rules already have. */
  readonly start: number;
  valueAt(position: number): SettingValue;
  /** The nearest position that the setting can take. */
  snap(position: number): number;
  /** From 0 at `low` to 1 at `high`, with most room given to the values near `start`. */
  shareOf(position: number): number;
  positionAt(share: number): number;
}

export type NamedAxis = Axis & { readonly key: string };

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function numberAxis(
  { kind, min: low, max: high }: Pick<NumberSetting, "kind" | "min" | "max">,
  current: SettingValue,
): Axis {
  const start = typeof current === "number" ? clamp(current, low, high) : low;
  const finest = (high - low) * FINEST_SHARE;
  const isWide = high - low > WIDEST_EVEN_RANGE;
  const warp = (position: number): number => (isWide ? Math.asinh((position - start) / finest) : position);
  const unwarp = (warped: number): number => (isWide ? start + finest * Math.sinh(warped) : warped);
  const span = warp(high) - warp(low);
  const decimals =
    kind === "integer" ? 0 : clamp(SIGNIFICANT_DIGITS - Math.floor(Math.log10(high - low)), 2, 20);
  // Adding 0 turns -0 into 0.
  const snap = (position: number): number => clamp(Number(position.toFixed(decimals)), low, high) + 0;
  return {
    kind,
    low,
    high,
    start,
    valueAt: (position) => position,
    snap,
    shareOf: (position) => (warp(position) - warp(low)) / span,
    positionAt: (share) => (share <= 0 ? low : share >= 1 ? high : snap(unwarp(warp(low) + share * span))),
  };
}

export function choiceAxis({ options }: Pick<ChoiceSetting, "options">, current: SettingValue): Axis {
  const indexes = numberAxis({ kind: "integer", min: 0, max: options.length - 1 }, options.indexOf(current));
  return { ...indexes, kind: "choice", valueAt: (position) => options[position] };
}

function canTurn(setting: Setting): setting is NumberSetting | ChoiceSetting {
  if (setting.kind === "choice") return setting.options.length > 1 && setting.options.length <= MOST_OPTIONS;
  return (setting.kind === "integer" || setting.kind === "real") && setting.min < setting.max;
}

export function turnableKeys(settings: Settings): string[] {
  return Object.keys(settings).filter((key) => canTurn(settings[key]));
}

/** The same, for a bot or a game that must have some. */
export function keysToTurn(owner: string, settings: Settings): string[] {
  const keys = turnableKeys(settings);
  if (keys.length > 0) return keys;
  throw new InputError(`${owner} declares no number or choice that tune could turn.`);
}

export function keyOf(text: string): string {
  return text.split("=")[0].trim();
}

function narrowed(key: string, setting: NumberSetting, range: string): NumberSetting {
  const ends = range.split("..");
  const [min, max] = ends.length === 2 ? ends.map((end) => checkValue(key, setting, end)) : [];
  if (typeof min === "number" && typeof max === "number" && min < max) return { ...setting, min, max };
  throw new InputError(
    `${quote(range)} should be FROM..TO, with the lower number first, as in knockAt=0..12.`,
  );
}

/** `text` is `KEY` or `KEY=FROM..TO`. `what` is a noun such as "parameter of dial". */
export function readAxis(text: string, what: string, settings: Settings, values: SettingValues): NamedAxis {
  return at("--vary", () => {
    const key = keyOf(text);
    if (!Object.hasOwn(settings, key)) throw unknownName(what, key, turnableKeys(settings));
    const setting = settings[key];
    if (!canTurn(setting))
      throw new InputError(
        `${key} is neither a range of numbers nor a choice of 2 to ${MOST_OPTIONS} options.`,
      );
    const range = text.includes("=") ? text.slice(text.indexOf("=") + 1) : undefined;
    if (setting.kind === "choice") {
      if (range === undefined) return { key, ...choiceAxis(setting, values[key]) };
      throw new InputError(`${key} is a choice, so it takes no range. Write ${key} alone.`);
    }
    const limits = range === undefined ? setting : narrowed(key, setting, range);
    if (Number.isFinite(limits.max - limits.min)) return { key, ...numberAxis(limits, values[key]) };
    throw new InputError(`${key} has no limits. Give some, as in ${key}=0..100.`);
  });
}
