// Rules that come from the host, and what is built for them.
import { game } from "made:supplies";
import { at, InputError } from "../../core/errors.js";
import type { Setting, SettingValue, SettingValues } from "../../core/settings.js";

function allows(setting: Setting, value: SettingValue): boolean {
  if (setting.kind === "choice") return setting.options.includes(value);
  if (setting.kind === "text") return typeof value === "string" && setting.normalize(value) !== undefined;
  if (setting.kind !== "integer" && setting.kind !== "real") return false;
  if (typeof value !== "number") return value === setting.or;
  return value >= setting.min && value <= setting.max && (setting.kind === "real" || Number.isInteger(value));
}

export function checkRules(rules: SettingValues): void {
  for (const [key, value] of Object.entries(rules)) {
    if (!Object.hasOwn(game.switches, key))
      throw new InputError(
        `there is no switch ${key}. Choose from: ${Object.keys(game.switches).join(", ")}.`,
      );
    if (!at(key, () => allows(game.switches[key], value)))
      throw new InputError(`the switch ${key} cannot be ${JSON.stringify(value)}.`);
  }
  game.checkRules?.(rules);
}

/** Checks the rules and calls `build`, unless they are the same as last time. */
export function keptByRules<Built>(build: (rules: SettingValues) => Built): (rules: SettingValues) => Built {
  let last: { key: string; built: Built } | undefined;
  return (rules) => {
    const key = JSON.stringify(rules);
    if (last?.key !== key) {
      checkRules(rules);
      last = { key, built: build(rules) };
    }
    return last.built;
  };
}
