// Reads and checks switches and parameters against their declarations.

import { z } from "zod";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { quote } from "../../core/notation.js";
import {
  defaultsOf,
  type Setting,
  type Settings,
  type SettingValue,
  type SettingValues,
} from "../../core/settings.js";
import { toNumber } from "./numbers.js";
import { unknownName } from "./suggest.js";

/** `key=value,key=value`, or an object. */
export type SettingsInput = string | Readonly<Record<string, SettingValue | undefined>>;

/** The pairs of `key=value,...`, unchecked. */
export function parsePairs(text: string): Record<string, string> {
  const pairs = new Map<string, string>();
  for (const part of text.split(",").filter((piece) => piece.trim() !== "")) {
    const match = /^\s*([^=\s]+)\s*=(.*)$/s.exec(part);
    if (match === null) throw new InputError(`${quote(part.trim())} should have the form key=value.`);
    if (pairs.has(match[1])) throw new InputError(`${quote(match[1])} is given twice.`);
    pairs.set(match[1], match[2].trim());
  }
  return Object.fromEntries(pairs);
}

/** The values that a setting takes, in words. */
export function allowedValues(setting: Setting): string {
  switch (setting.kind) {
    case "choice":
      return setting.options.join(" | ");
    case "text":
      return setting.form;
    case "weights":
      return "a weights file";
    case "bot":
      return "a bot, with + between its parameters";
    default: {
      const noun = setting.kind === "integer" ? "a whole number" : "a number";
      if (setting.min === -Infinity && setting.max === Infinity) return noun;
      return `${noun} from ${setting.min} to ${setting.max}${setting.or === undefined ? "" : `, or ${setting.or}`}`;
    }
  }
}

function readValue(setting: Setting, text: string): SettingValue | undefined {
  switch (setting.kind) {
    case "choice":
      return setting.options.find(
        (option) => String(option).toLowerCase() === text.toLowerCase() || option === toNumber(text),
      );
    case "text":
      return setting.normalize(text);
    case "weights":
    case "bot":
      return z.string().min(1).safeParse(text).data;
    default: {
      if (text.toLowerCase() === setting.or) return setting.or;
      const number = setting.kind === "integer" ? z.int() : z.number();
      // Adding 0 turns -0 into 0.
      return number
        .min(setting.min)
        .max(setting.max)
        .safeParse(toNumber(text) + 0).data;
    }
  }
}

export function checkValue(key: string, setting: Setting, given: SettingValue): SettingValue {
  const value = at(key, () => readValue(setting, String(given)));
  if (value !== undefined) return value;
  throw new InputError(`${key} must be ${allowedValues(setting)}, not ${quote(String(given))}.`);
}

/** Every setting's value: the one given, or else its default. `what` is a noun such as "scat switch". */
export function resolveSettings(what: string, settings: Settings, input: SettingsInput = {}): SettingValues {
  const values: Record<string, SettingValue> = { ...defaultsOf(settings) };
  for (const [key, given] of Object.entries(typeof input === "string" ? parsePairs(input) : input)) {
    if (!Object.hasOwn(settings, key)) throw unknownName(what, key, Object.keys(settings));
    if (given !== undefined) values[key] = checkValue(key, settings[key], given);
  }
  return values;
}

/** Every switch of `game`: the value given, or else its default. */
export function resolveRules(game: AnyGame, input?: SettingsInput): SettingValues {
  const rules = resolveSettings(`${game.name} switch`, game.switches, input);
  game.checkRules?.(rules);
  return rules;
}

/** `rules` with each of `changes` that the game lets go with those before it. For rules that are drawn at random. */
export function withLawfulChanges(
  game: AnyGame,
  rules: SettingValues,
  changes: SettingValues,
): SettingValues {
  let lawful = rules;
  for (const [key, value] of Object.entries(changes)) {
    const changed = { ...lawful, [key]: value };
    try {
      game.checkRules?.(changed);
      lawful = changed;
    } catch {
      // The switch keeps its value.
    }
  }
  return lawful;
}

/** The values that differ from `usual`, as `key=value,...`. */
export function formatChanges(values: SettingValues, usual: SettingValues): string {
  return Object.entries(values)
    .filter(([key, value]) => value !== usual[key])
    .map(([key, value]) => `${key}=${value}`)
    .join(",");
}
