// The values of one parameter or switch, as positions on a line that a search can walk.
import type { ChoiceSetting, NumberSetting, SettingValue } from "../../core/settings.js";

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
  const high = options.length - 1;
  const snap = (position: number): number => clamp(Math.round(position), 0, high);
  return {
    kind: "choice",
    low: 0,
    high,
    start: options.indexOf(current),
    valueAt: (position) => options[position],
    snap,
    shareOf: (position) => position / high,
    positionAt: (share) => snap(share * high),
  };
}

/** A position strictly between two others, if there is one. */
export function midway(axis: Axis, from: number, to: number): number | undefined {
  const middles = [axis.positionAt((axis.shareOf(from) + axis.shareOf(to)) / 2), axis.snap((from + to) / 2)];
  return middles.find((middle) => (middle - from) * (to - middle) > 0);
}
