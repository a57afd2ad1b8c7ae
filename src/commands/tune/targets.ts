// What the levels aim at, and how many games each gets. All is fixed before the first game, so no result can buy
// itself more tries.
import { mean, sum } from "simple-statistics";
import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { seatsOf } from "../../core/seats.js";
import { LEVEL_NAME, MOST_LEVELS } from "../../run/bot-files/presets.js";
import { toRate } from "../../run/input/numbers.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { DEFAULTS, type TuneRequest } from "./options.js";

/** In fair shares. */
const USUAL_TARGETS = { easy: 1.5, normal: 1, hard: 0.6 };

/** With these and two other players, three levels come to 50,000 games at most. */
const MOST_LEVEL_GAMES = 14_400;
const LEVELS_IN_BUDGET = 3;
const GAMES_FOR_VARIANCE = 72_000;
const LEAST_VARIANCE = 0.1;
/** A confirmed rate is off by the errors of both stages, and their sum is least when they are about equal. */
const SEARCH_SHARE = 0.53;

export interface Goal {
  readonly name: string;
  readonly target: number;
  /** The most games for each stage. */
  readonly search: number;
  readonly confirmation: number;
}

export interface Goals {
  readonly levels: readonly Goal[];
  readonly tolerance: number;
  /** Whether the user left the tolerance to us. */
  readonly isUsualTolerance: boolean;
}

type Target = Pick<Goal, "name" | "target">;

/** Each seat's part of the wins, at a table of equals. One who plays alone is taken to have an even chance. */
export function fairShare({ game, spec }: ResolvedGame): number {
  return 1 / Math.max(2, seatsOf(game, spec.rules));
}

export function scaled(target: number, factor: number): number {
  return Number((target * factor).toFixed(4));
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

function readTargets(given: NonNullable<TuneRequest["target"]>): Target[] {
  const pairs = typeof given === "string" ? pairsOf(given) : Object.entries(given);
  if (pairs.length === 0 || pairs.length > MOST_LEVELS)
    throw new InputError(`give from 1 to ${MOST_LEVELS} levels, as in ${DEFAULTS.target}.`);
  return pairs.map(([name, written], index) => {
    if (!LEVEL_NAME.test(name))
      throw new InputError(`${quote(name)} cannot name a level. Use up to 32 of a-z, A-Z, 0-9, - and _.`);
    if (pairs.slice(0, index).some(([earlier]) => earlier.toLowerCase() === name.toLowerCase()))
      throw new InputError(`the level ${name} is named twice.`);
    const rate = toRate(written);
    if (rate > 0 && rate < 1) return { name, target: rate };
    throw new InputError(
      `${name} must be a win rate between 0 and 1, such as 0.75 or 75%, not ${quote(String(written))}.`,
    );
  });
}

/** Rounds down to whole samples of `unit` games, and to no fewer than one. */
export function inSamples(games: number, unit = 2): number {
  return unit * Math.max(1, Math.floor(games / unit));
}

/** A rate near one half is the noisiest, and gets most games. Half the tolerance takes four times as many. */
export function goalsFor(targets: readonly Target[], asked?: number): Goals {
  const tolerance = asked ?? DEFAULTS.tolerance;
  const wanted = targets.map(
    ({ target }) => GAMES_FOR_VARIANCE * Math.max(LEAST_VARIANCE, target * (1 - target)),
  );
  const allowed = MOST_LEVEL_GAMES / Math.min(mean(wanted), sum(wanted) / LEVELS_IN_BUDGET);
  const scale = Math.min(1, allowed) * (DEFAULTS.tolerance / tolerance) ** 2;
  const levels = targets.map((level, place) => ({
    ...level,
    search: inSamples(wanted[place] * scale * SEARCH_SHARE),
    confirmation: inSamples(wanted[place] * scale * (1 - SEARCH_SHARE)),
  }));
  return { levels, tolerance, isUsualTolerance: asked === undefined };
}

export function readGoals({ target, tolerance }: TuneRequest, game: ResolvedGame): Goals {
  const usual = Object.entries(USUAL_TARGETS).map(([name, shares]) => ({
    name,
    target: scaled(shares, fairShare(game)),
  }));
  return goalsFor(target === undefined ? usual : at("--target", () => readTargets(target)), tolerance);
}

/** What a resumed run must share. */
export function goalSettings({ levels, tolerance }: Goals): { target: string; tolerance: number } {
  return { target: levels.map(({ name, target }) => `${name}=${target}`).join(","), tolerance };
}
