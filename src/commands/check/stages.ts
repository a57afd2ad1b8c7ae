// The rules and opponents that a bot is tried under.

import { Random, seedFromText } from "../../core/random.js";
import { seatsOf } from "../../core/seats.js";
import type { Setting, SettingValue, SettingValues } from "../../core/settings.js";
import { withLawfulChanges } from "../../run/input/settings.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { describeRules, type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";

const MIXES = 4;
/** How many games under the main rules there are to one under a variation. */
const MAIN_TO_VARIED = 20;
const LEAST_RISE = 4;

export interface Stage {
  readonly game: GameSpec;
  readonly opponent?: BotSpec;
  /** The rules in words. */
  readonly rules: string;
  readonly games: number;
  readonly seats: number;
}

function otherValues(setting: Setting): SettingValue[] {
  if (setting.kind === "text" || setting.kind === "weights" || setting.kind === "bot") return [];
  const isOther = (value: SettingValue): boolean => value !== setting.default;
  if (setting.kind === "choice") return setting.options.filter(isOther);
  // The very top of a range, such as 99 rounds, would make the check long and show no more.
  const usual = typeof setting.default === "number" ? setting.default : setting.min;
  const high = Math.min(setting.max, Math.max(2 * usual, usual + LEAST_RISE));
  return [setting.min, high, ...(setting.or === undefined ? [] : [setting.or])].filter(isOther);
}

/** Each switch changed alone, and then all at once, as far as they go together. */
function variations({ game, spec }: ResolvedGame, held: readonly string[], seed: string): SettingValues[] {
  const random = new Random(seedFromText(seed, "switches"));
  const free = Object.entries(game.switches)
    .map(([key, setting]) => ({ key, values: otherValues(setting) }))
    .filter(({ key, values }) => !held.includes(key) && values.length > 0);
  const mix = (): SettingValues =>
    Object.fromEntries(free.map(({ key, values }) => [key, random.pick(values)]));
  const all = [
    ...free.flatMap(({ key, values }) => values.map((value) => ({ [key]: value }))),
    ...(free.length > 1 ? Array.from({ length: MIXES }, mix) : []),
  ];
  const lawful = all.map((changes) => withLawfulChanges(game, spec.rules, changes));
  const distinct = new Map(lawful.map((rules) => [JSON.stringify(rules), rules]));
  distinct.delete(JSON.stringify(spec.rules));
  return [...distinct.values()];
}

/** `random` reaches odd positions, and `greedy` long rounds. A user's own `greedy` may have faults of its own. */
async function opponentsIn({ game, spec }: ResolvedGame): Promise<(BotSpec | undefined)[]> {
  if (game.seats === 1) return [undefined];
  const names = spec.source.kind === "bundled" ? ["greedy", "random"] : ["random"];
  return Promise.all(names.map((name) => resolveBot(name, spec)));
}

export async function stagesOf(
  main: ResolvedGame,
  held: readonly string[],
  games: number,
  seed: string,
): Promise<Stage[]> {
  const opponents = await opponentsIn(main);
  const under = (game: ResolvedGame, count: number): Stage[] => {
    const seats = seatsOf(game.game, game.spec.rules);
    const each = Math.ceil(count / opponents.length / seats) * seats;
    return opponents.map((opponent) => ({
      game: game.spec,
      opponent,
      rules: describeRules(game),
      games: each,
      seats,
    }));
  };
  const varied = variations(main, held, seed).map((changes) => withRules(main, changes));
  return [...under(main, games), ...varied.flatMap((game) => under(game, games / MAIN_TO_VARIED))];
}
