// Reads `--vary`: which parameters or switches are turned, and within what limits.
import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import type { ChoiceSetting, NumberSetting, Setting, Settings, SettingValues } from "../../core/settings.js";
import { checkValue } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";
import { type Axis, choiceAxis, numberAxis } from "./axis.js";

const MOST_OPTIONS = 32;

export interface Varied {
  readonly key: string;
  readonly axis: Axis;
}

function canTurn(setting: Setting): setting is NumberSetting | ChoiceSetting {
  if (setting.kind === "choice") return setting.options.length > 1 && setting.options.length <= MOST_OPTIONS;
  return (setting.kind === "integer" || setting.kind === "real") && setting.min < setting.max;
}

export function turnableKeys(settings: Settings): string[] {
  return Object.keys(settings).filter((key) => canTurn(settings[key]));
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
export function readVaried(text: string, what: string, settings: Settings, values: SettingValues): Varied {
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
      if (range !== undefined)
        throw new InputError(`${key} is a choice, so it takes no range. Write ${key} alone.`);
      return { key, axis: choiceAxis(setting, values[key]) };
    }
    const limits = range === undefined ? setting : narrowed(key, setting, range);
    if (!Number.isFinite(limits.max - limits.min))
      throw new InputError(`${key} has no limits. Give some, as in ${key}=0..100.`);
    return { key, axis: numberAxis(limits, values[key]) };
  });
}
