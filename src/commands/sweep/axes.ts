// Reads `--over KEY=VALUES`: which setting a sweep turns, and through which values.
import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import type { Setting, Settings, SettingValue } from "../../core/settings.js";
import { toNumber } from "../../run/input/numbers.js";
import { checkValue } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";

const MOST_POINTS = 1000;
const MOST_AXES = 2;
/** How many steps a range of real numbers is cut into, unless it names its step. */
const DEFAULT_STEPS = 10;
/** Enough to keep what a user would type, and few enough to drop the error of binary fractions. */
const DECIMALS = 12;
/** Picks the switch where the bot has a parameter of the same name. */
const SWITCH_PREFIX = "rules.";
const RANGE = /^([-+\d.e]+?)\s*\.\.\s*([-+\d.e]+)\s*(?::(.*))?$/i;
const EXAMPLE = "such as knockAt=2,4,8 or knockAt=0..12 or decay=0..1:0.25";

/** `KEY=VALUES`, one or two of them, or an object from each key to its values. */
export type SweepInput =
  string | readonly string[] | Readonly<Record<string, string | readonly SettingValue[]>>;

export interface Axis {
  /** As the user wrote it. */
  readonly key: string;
  readonly kind: "parameter" | "switch";
  readonly values: readonly SettingValue[];
}

export function settingName({ key }: Pick<Axis, "key">): string {
  return key.startsWith(SWITCH_PREFIX) ? key.slice(SWITCH_PREFIX.length) : key;
}

function rounded(number: number): number {
  return Number(number.toFixed(DECIMALS));
}

/** A range's values, or else the item itself. */
function expand(item: string, setting: Setting): SettingValue[] {
  const match = RANGE.exec(item);
  if (match === null) return [item];
  const [from, to] = [toNumber(match[1]), toNumber(match[2])];
  const length = Math.abs(to - from);
  const usualStep = setting.kind === "real" && length > 0 ? length / DEFAULT_STEPS : 1;
  const step = match[3] === undefined ? usualStep : toNumber(match[3]);
  if (Number.isNaN(length) || !(step > 0))
    throw new InputError(`${quote(item)} should be FROM..TO or FROM..TO:STEP, with a step above 0.`);
  const count = Math.floor(rounded(length / step)) + 1;
  if (!(count <= MOST_POINTS))
    throw new InputError(
      `${quote(item)} has over ${MOST_POINTS} values. Give a longer step, as in 0..100:10.`,
    );
  return Array.from({ length: count }, (_, place) => rounded(from + Math.sign(to - from) * place * step));
}

function valuesOf(
  key: string,
  setting: Setting,
  given: string | readonly SettingValue[] | undefined,
): SettingValue[] {
  if (given === undefined && setting.kind === "choice") return [...setting.options];
  const items = typeof given === "string" ? given.split(",").map((item) => item.trim()) : (given ?? []);
  const values = items
    .filter((item) => item !== "")
    .flatMap((item) => expand(String(item), setting))
    .map((value) => checkValue(key, setting, value));
  if (values.length === 0) throw new InputError(`${key} needs values, ${EXAMPLE}.`);
  const repeated = values.find((value, place) => values.indexOf(value) !== place);
  if (repeated !== undefined) throw new InputError(`${key}=${repeated} is listed twice.`);
  return values;
}

function entriesOfInput(over: SweepInput): [key: string, values?: string | readonly SettingValue[]][] {
  if (typeof over !== "string" && !Array.isArray(over)) return Object.entries(over);
  return [over].flat().map((text: string) => {
    const [key, ...values] = text.split("=");
    return [key.trim(), values.length === 0 ? undefined : values.join("=")];
  });
}

export function readAxes(over: SweepInput | undefined, params: Settings, switches: Settings): Axis[] {
  const entries = entriesOfInput(over ?? []);
  if (entries.length === 0 || entries.length > MOST_AXES)
    throw new InputError(`a sweep takes --over KEY=VALUES once or twice, ${EXAMPLE}.`);
  const axes = entries.map(([key, given]) =>
    at("--over", (): Axis => {
      const kind = Object.hasOwn(params, key) ? "parameter" : "switch";
      const [settings, name] = [kind === "parameter" ? params : switches, settingName({ key })];
      if (!Object.hasOwn(settings, name))
        throw unknownName("parameter or switch", key, [...Object.keys(params), ...Object.keys(switches)]);
      return { key, kind, values: valuesOf(key, settings[name], given) };
    }),
  );
  const [first, second] = axes;
  if (first.kind === second?.kind && settingName(first) === settingName(second))
    throw new InputError(`--over names ${first.key} twice. List all its values in one.`);
  const points = first.values.length * (second?.values.length ?? 1);
  if (points > MOST_POINTS)
    throw new InputError(
      `--over makes ${points} points, and a sweep takes at most ${MOST_POINTS}. Give longer steps.`,
    );
  return axes;
}
