// Reads `--target` and `--tolerance`.

import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { parseReal, toRate } from "../../run/input/numbers.js";
import { LEVEL_NAME, MOST_LEVELS } from "../../run/presets.js";
import { budgetsFor, type LevelBudget } from "./budget.js";
import type { TuneRequest } from "./options.js";
import { DEFAULTS } from "./options.js";

const FINEST_TOLERANCE = 0.001;
const COARSEST_TOLERANCE = 0.1;

export interface Goal extends LevelBudget {
  readonly name: string;
}

export interface Goals {
  readonly levels: readonly Goal[];
  readonly tolerance: number;
}

function pairsOf(text: string): [name: string, rate: string][] {
  return text
    .split(",")
    .filter((part) => part.trim() !== "")
    .map((part) => {
      const [name, ...rate] = part.split("=");
      if (rate.length === 1) return [name.trim(), rate[0]];
      throw new InputError(`${quote(part.trim())} should be NAME=RATE, as in ${DEFAULTS.target}.`);
    });
}

function readTargets(given: NonNullable<TuneRequest["target"]>): [name: string, rate: number][] {
  const pairs = typeof given === "string" ? pairsOf(given) : Object.entries(given);
  if (pairs.length === 0 || pairs.length > MOST_LEVELS)
    throw new InputError(`give from 1 to ${MOST_LEVELS} levels, as in ${DEFAULTS.target}.`);
  return pairs.map(([name, written], index) => {
    if (!LEVEL_NAME.test(name))
      throw new InputError(`${quote(name)} cannot name a level. Use up to 32 of a-z, A-Z, 0-9, - and _.`);
    if (pairs.slice(0, index).some(([earlier]) => earlier.toLowerCase() === name.toLowerCase()))
      throw new InputError(`the level ${name} is named twice.`);
    const rate = toRate(written);
    if (rate > 0 && rate < 1) return [name, rate];
    throw new InputError(
      `${name} must be a win rate between 0 and 1, such as 0.75 or 75%, not ${quote(String(written))}.`,
    );
  });
}

export function readGoals({
  target = DEFAULTS.target,
  tolerance: given = DEFAULTS.tolerance,
}: TuneRequest): Goals {
  const targets = at("--target", () => readTargets(target));
  const tolerance = parseReal("--tolerance", toRate(given) || given, FINEST_TOLERANCE, COARSEST_TOLERANCE);
  const budgets = budgetsFor(
    targets.map(([, rate]) => rate),
    tolerance,
  );
  return { levels: targets.map(([name], level) => ({ name, ...budgets[level] })), tolerance };
}

/** What a resumed run must share. */
export function goalSettings({ levels, tolerance }: Goals): { target: string; tolerance: number } {
  return { target: levels.map(({ name, target }) => `${name}=${target}`).join(","), tolerance };
}
