// One suite for every game, bundled or a user's own. It plays random games under random switches, and knows
// nothing of a game but the Game contract.

import type { AnyGame } from "../../../core/game.js";
import { Random } from "../../../core/random.js";
import type { Setting, SettingValue, SettingValues } from "../../../core/settings.js";
import { defaultsOf } from "../../../core/settings.js";
import { withLawfulChanges } from "../../../run/input/settings.js";
import { describeThrown } from "../../../run/load/module.js";
import { Breach, type CheckName, FIXES } from "./checks.js";
import { Trial } from "./trial.js";

export const CONFORMANCE_CHECKS = Object.keys(FIXES) as readonly CheckName[];

const DEFAULT_GAMES = 30;
const CHANCE_OF_DEFAULT = 0.5;
/** One game in this many is dealt through `startFrom`. */
const LISTED_DEAL_EVERY = 3;

export interface ConformanceFailure {
  readonly check: CheckName;
  readonly problem: string;
  readonly fix: string;
  /** Where it was found: the switches, the seed of the deal, and the moves played before. */
  readonly rules: SettingValues;
  readonly seed: number;
  readonly moves: readonly string[];
}

interface ConformanceOptions {
  readonly games?: number;
  /** Switches to hold at these values. A text switch, which cannot be drawn at random, otherwise has its default. */
  readonly rules?: SettingValues;
}

function randomValue(setting: Setting, random: Random): SettingValue {
  if (random.chance(CHANCE_OF_DEFAULT)) return setting.default;
  if (setting.kind === "choice") return random.pick(setting.options);
  if (setting.kind !== "integer" && setting.kind !== "real") return setting.default;
  const { min, max } = setting;
  const inside =
    setting.kind === "real"
      ? min + random.fraction() * (max - min)
      : min + Math.floor(random.fraction() * (max - min + 1));
  // Mistakes gather at the ends of a range.
  return random.pick([min, max, inside, setting.or ?? inside]);
}

/** The first failure of each check that fails. The same seed gives the same result. */
export function checkConformance(
  game: AnyGame,
  seed: number,
  options: ConformanceOptions = {},
): ConformanceFailure[] {
  const random = new Random(seed);
  const failures = new Map<CheckName, ConformanceFailure>();
  for (let index = 0; index < (options.games ?? DEFAULT_GAMES); index++) {
    const drawn = Object.entries(game.switches).map(([key, setting]) => [
      key,
      index === 0 ? setting.default : randomValue(setting, random),
    ]);
    const held = { ...defaultsOf(game.switches), ...options.rules };
    const rules = withLawfulChanges(game, held, { ...Object.fromEntries(drawn), ...options.rules });
    const dealSeed = random.nextSeed();
    const moves: string[] = [];
    try {
      new Trial(game, rules, dealSeed, moves).run(index % LISTED_DEAL_EVERY === LISTED_DEAL_EVERY - 1);
    } catch (thrown) {
      const check = thrown instanceof Breach ? thrown.check : "nothing throws";
      const problem = thrown instanceof Breach ? thrown.message : describeThrown(thrown);
      const failure = { check, problem, fix: FIXES[check], rules, seed: dealSeed, moves };
      if (!failures.has(check)) failures.set(check, failure);
      // Each further game would take as long to give up on.
      if (check === "games end") break;
    }
  }
  return [...failures.values()];
}
