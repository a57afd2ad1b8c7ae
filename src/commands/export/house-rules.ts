// Levels under an app's own rules. A rate that was confirmed under other rules is never passed on: it is measured again.
import { InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import { formatChanges, resolveRules } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { restoreBot } from "../../run/load/restore.js";
import type { Level } from "../../run/presets.js";
import type { Host } from "../declaration/command.js";
import { withRun } from "../train/alone.js";
import { type Matchup, Matchups } from "../tune/matchups.js";
import { DEFAULTS } from "../tune/options.js";
import type { Levels } from "./sources.js";

const GAMES_MEASURED = 4000;
/** The level whose rules are the module's own, in a game with no opponent. */
const STANDARD = "standard";

export interface Fitted {
  readonly levels: readonly Level[];
  /** Those of them whose rates are still to be measured. */
  readonly unmeasured: readonly Level[];
  readonly notes: readonly string[];
}

/** Why the switches do not go together, if they do not. */
export function objectionTo({ game }: ResolvedGame, rules: SettingValues): string | undefined {
  try {
    game.checkRules?.(rules);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** `changes` hold in every level, except for a switch that the levels were tuned along. */
export function fitLevels(
  given: Levels,
  game: ResolvedGame,
  changes: SettingValues,
  hasOpponent: boolean,
): Fitted {
  const key = given.varied.kind === "switch" ? given.varied.key : "";
  const { [key]: _, ...common } = changes;
  const [levels, unmeasured, notes]: [Level[], Level[], string[]] = [[], [], []];
  for (const stored of given.levels) {
    const tuned = resolveRules(game.game, stored.rules);
    const level = { ...stored, rules: { ...tuned, ...common } };
    const changed = formatChanges(level.rules, tuned);
    if (changed !== "" && level.deals !== undefined)
      throw new InputError(
        `the deals of the level ${level.name} were not chosen for ${changed}, and may not be winnable. Pick them again with those --rules.`,
      );
    const objection = objectionTo(game, level.rules);
    if (objection !== undefined) notes.push(`the level ${level.name} is left out: ${objection}`);
    else levels.push(level);
    if (objection === undefined && changed !== "") unmeasured.push(level);
  }
  const isWanted = given.isShipped || Object.keys(changes).length > 0;
  if (isWanted && !hasOpponent && levels.every(({ name }) => name !== STANDARD)) {
    const { rules } = game.spec;
    const level = {
      ...given.levels[0],
      name: STANDARD,
      target: null,
      value: rules[key],
      rules,
      deals: undefined,
    };
    levels.push(level);
    unmeasured.push(level);
  }
  return { levels, unmeasured, notes };
}

export async function measureLevels(
  { levels, unmeasured }: Fitted,
  game: ResolvedGame,
  allowCode: boolean,
  host: Host,
): Promise<readonly Level[]> {
  if (unmeasured.length === 0) return levels;
  const matchups: Matchup[] = [];
  for (const { name, rules, player, bot } of unmeasured) {
    const spec = { ...game.spec, rules };
    const opponent = game.game.seats === 1 ? undefined : bot && (await restoreBot(bot, spec, allowCode));
    matchups.push({ game: spec, setting: name, player: await restoreBot(player, spec, allowCode), opponent });
  }
  const sessions = matchups.map((matchup) => ({ matchup, games: GAMES_MEASURED }));
  const rates = await host.attend((hooks) =>
    withRun(game, { ...hooks, seed: "export" }, (run) =>
      new Matchups(run).winRates("measuring", "confirm", sessions),
    ),
  );
  return levels.map((level) => {
    const rate = rates[unmeasured.indexOf(level)];
    if (rate === undefined) return level;
    const reached = level.target === null || Math.abs(rate.winRate - level.target) <= DEFAULTS.tolerance;
    return { ...level, ...rate, reached };
  });
}
