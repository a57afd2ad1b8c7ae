// Levels that are values of one parameter or switch.
import { existsSync } from "node:fs";
import { InputError } from "../../core/errors.js";
import { formatFigure } from "../../report/figure.js";
import { readPresets, shippedPresetsPath } from "../../run/bot-files/presets.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type BotSpec, botKey, gameKey } from "../../run/spec.js";
import { flat } from "../../stats/estimate.js";
import { wilson } from "../../stats/intervals.js";
import { monotoneOf, type Reading } from "./curve.js";
import { type Knob, readKnob } from "./knob.js";
import { confirm, type TuneFindings, type Tuning } from "./levels.js";
import type { Matchups } from "./matchups.js";
import type { TuneRequest } from "./options.js";
import { listedPlayers, neighboursOf } from "./players.js";
import { RootSearch } from "./root-search.js";
import { type Goals, goalSettings, goalsFor, readGoals } from "./targets.js";

/** In fair shares: what the player wins against the weaker and the stronger player that the levels are tried against. */
const OTHER_PLAYERS = [1.3, 0.7];
const GAMES_AT_AN_END = 1000;
/** Where levels go in the range that can be reached, from easy to hard. They keep clear of its uncertain ends. */
const PLACES = [0.85, 0.5, 0.15];

export function searchAlong(matchups: Matchups, { axis, turnTo }: Knob): RootSearch {
  return new RootSearch(axis, Math.max(2, matchups.seats), async (trials, stage) => {
    const sessions = await Promise.all(
      trials.map(async ({ position, ...span }) => ({ ...(await turnTo(position)), ...span })),
    );
    return (await matchups.rates(stage, "curve", sessions)).map(({ winRate }) => winRate.value);
  });
}

/** The curve that the shipped levels were found on, if it measures this very knob on other deals. */
async function shippedReadings({ game, axis, turnTo }: Knob, runsSeed: string): Promise<Reading[]> {
  if (game.source.kind !== "bundled" || !existsSync(shippedPresetsPath(game))) return [];
  const { varied, levels, curve, seed } = readPresets(shippedPresetsPath(game));
  const isSameRange = curve[0].value === axis.low && curve.at(-1)?.value === axis.high;
  if (!("key" in varied) || varied.key !== axis.key || !isSameRange || seed === runsSeed) return [];
  const [{ value, ...shipped }] = levels;
  const [theirs, ours] = [
    { ...shipped, game: { ...game, rules: shipped.rules } },
    await turnTo(Number(value)),
  ].map(({ game, player, bot }) => [gameKey(game), botKey(player), bot && botKey(bot)].join());
  if (theirs !== ours) return [];
  return curve.map(({ value, games, winRate }) => ({ position: Number(value), games, rate: winRate }));
}

/** `others` are players to try the levels against: by default a weaker and a stronger one. */
export async function tuneAlong(
  matchups: Matchups,
  knob: Knob,
  goals: Goals,
  others?: readonly BotSpec[],
  known?: readonly Reading[],
): Promise<TuneFindings> {
  const { kind, axis, player, game } = knob;
  const search = await searchAlong(matchups, knob).find(goals.levels, known);
  const nearest = (targets: number[]) =>
    Promise.all(targets.map((target) => knob.turnTo(search.best(target))));
  const [lowest, highest, ...levels] = await nearest([0, 1, ...goals.levels.map(({ target }) => target)]);
  const rivals = [...new Set(await nearest(OTHER_PLAYERS.map((shares) => shares / matchups.seats)))]
    .flatMap(({ opponent }) => opponent ?? [])
    .filter((rival) => botKey(rival) !== botKey(player));
  return confirm(matchups, goals, {
    player,
    levels,
    lowest,
    highest,
    isStepped: axis.kind !== "real",
    takesNearest: kind === "switch" && axis.kind === "integer" && goals.isUsualTolerance,
    otherPlayers: others ?? (kind === "switch" ? await neighboursOf(player, game) : rivals),
    varied: { kind, key: axis.key },
    curve: search.readings.map(({ position, games, rate }) =>
      flat({ value: axis.valueAt(position), winRate: wilson(rate * games, games), games }),
    ),
    fit:
      axis.kind === "choice"
        ? []
        : monotoneOf(search.knots).map(({ position, rate }) => ({ value: position, winRate: rate })),
  });
}

/** The usual targets suit the bundled games. If the knob does not span them, they are spread over what it does span. */
async function reachable(matchups: Matchups, { axis, turnTo }: Knob, usual: Goals): Promise<Goals> {
  const ends = await Promise.all([axis.low, axis.high].map(turnTo));
  const sessions = ends.map((end) => ({ ...end, games: GAMES_AT_AN_END }));
  const [low, high] = (await matchups.rates("range", "search", sessions))
    .map(({ winRate }) => winRate.value)
    .sort((a, b) => a - b);
  const { levels, tolerance } = usual;
  if (high - low < levels.length * tolerance || levels.every(({ target }) => target > low && target < high))
    return usual;
  const rounded = (rate: number): number => Number(rate.toFixed(2));
  const [from, to] = [low, high].map((rate) => formatFigure("rate", rounded(rate)));
  matchups.run.note(
    `the player wins only from about ${from} to ${to} here, so the targets are spread over that range. --target sets others.`,
  );
  const targets = levels.map(({ name }, level) => ({
    name,
    target: rounded(low + PLACES[level] * (high - low)),
  }));
  return goalsFor(targets, usual.isUsualTolerance ? undefined : tolerance);
}

export async function planAlongKnob(game: ResolvedGame, options: TuneRequest): Promise<Tuning> {
  const asked = readGoals(options, game);
  const knob = await readKnob(game, options);
  const { kind, axis, player, opponent } = knob;
  const isOpen = game.spec.source.kind !== "bundled" && (options.target ?? options.vary) === undefined;
  const others = await listedPlayers(game.spec, options);
  if (others !== undefined && kind === "parameter" && opponent === undefined)
    throw new InputError("these levels are the player itself, so --also has nobody to put against them.");
  return {
    bots: [player, ...(others ?? [])],
    opponent,
    settings: {
      vary: `${axis.key}=${axis.valueAt(axis.low)}..${axis.valueAt(axis.high)}`,
      ...goalSettings(asked),
    },
    files: [],
    async find(matchups) {
      const goals = isOpen ? await reachable(matchups, knob, asked) : asked;
      const known = options.adapt ? [] : await shippedReadings(knob, matchups.run.seed);
      return tuneAlong(matchups, knob, goals, others, known);
    },
  };
}
