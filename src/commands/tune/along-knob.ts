// Levels that are values of one parameter or switch.
import { InputError } from "../../core/errors.js";
import { formatFigure } from "../../report/figure.js";
import type { CurvePoint } from "../../run/bot-files/presets.js";
import { Played } from "../../run/experiment.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type BotSpec, botKey } from "../../run/spec.js";
import { mergeTally } from "../../stats/tally.js";
import { confirm, presetsOf } from "./confirm.js";
import { smoothed } from "./curve.js";
import { type Knob, readKnob } from "./knob.js";
import { type Matchup, Matchups, winRateOf } from "./matchups.js";
import type { TuneRequest } from "./options.js";
import { listedPlayers, neighboursOf } from "./players.js";
import { findRoots } from "./root-search.js";
import { type Goals, goalSettings, goalsFor, readGoals } from "./targets.js";
import type { TuneFindings, Tuning } from "./types.js";

/** In fair shares: what the player wins against the weaker and the stronger player that the levels are tried against. */
const OTHER_PLAYERS = [1.3, 0.7];
const GAMES_AT_AN_END = 1000;
/** Where levels go in the range that can be reached, from easy to hard. They keep clear of its uncertain ends. */
const PLACES = [0.85, 0.5, 0.15];

export interface Search {
  /** The matchups that seem nearest these win rates. Equal ones are the same object. */
  nearest(targets: readonly number[]): Promise<Matchup[]>;
  readonly curve: CurvePoint[];
}

export async function searchAlong(matchups: Matchups, knob: Knob, goals: Goals): Promise<Search> {
  const tried = new Map<number, Played>();
  const turn = (positions: readonly number[]): Promise<Matchup[]> => Promise.all(positions.map(knob.turnTo));
  const roots = await findRoots(
    knob.axis,
    goals.levels,
    Math.max(2, matchups.seats),
    async (trials, first, stage) => {
      const turned = await turn(trials.map(({ position }) => position));
      const sessions = trials.map(({ games }, index) => ({ matchup: turned[index], games }));
      return (await matchups.play(stage, "search", sessions, first)).map((played, index) => {
        const { position } = trials[index];
        const before = tried.get(position);
        if (before !== undefined) mergeTally(before.tally, played.tally);
        tried.set(
          position,
          before ? new Played(before.arm, before.tally, before.games + played.games) : played,
        );
        return played.winRate().value;
      });
    },
  );
  const curve = [...tried]
    .sort(([a], [b]) => a - b)
    .map(([position, played]) => ({ value: knob.axis.valueAt(position), ...winRateOf(played) }));
  return { nearest: (targets) => turn(targets.map(roots)), curve };
}

async function usualOthers(knob: Knob, search: Search, { seats }: Matchups): Promise<BotSpec[]> {
  if (knob.kind === "switch") return neighboursOf(knob.player, knob.game);
  const rivals = new Set(await search.nearest(OTHER_PLAYERS.map((shares) => shares / seats)));
  return [...rivals]
    .flatMap(({ opponent }) => opponent ?? [])
    .filter((rival) => botKey(rival) !== botKey(knob.player));
}

/** `others` are players to try the levels against: by default a weaker and a stronger one. */
export async function tuneAlong(
  matchups: Matchups,
  knob: Knob,
  goals: Goals,
  others?: readonly BotSpec[],
): Promise<TuneFindings> {
  const { kind, key, axis, player, game } = knob;
  const search = await searchAlong(matchups, knob, goals);
  const [lowest, highest, ...levels] = await search.nearest([
    0,
    1,
    ...goals.levels.map(({ target }) => target),
  ]);
  const { stored, ...confirmed } = await confirm(matchups, goals, {
    levels,
    lowest,
    highest,
    isStepped: axis.kind !== "real",
    takesNearest: kind === "switch" && axis.kind === "integer" && goals.isUsualTolerance,
    otherPlayers: others ?? (await usualOthers(knob, search, matchups)),
  });
  const found = {
    varied: { kind, key },
    levels: stored,
    curve: search.curve,
    fit: smoothed(axis, search.curve),
  };
  return { player: player.label, ...confirmed, presets: presetsOf(game, matchups.run.seed, found) };
}

/** The usual targets suit the bundled games. If the knob does not span them, they are spread over what it does span. */
async function reachable(matchups: Matchups, { axis, turnTo }: Knob, usual: Goals): Promise<Goals> {
  const ends = await Promise.all([axis.low, axis.high].map(turnTo));
  const sessions = ends.map((matchup) => ({ matchup, games: GAMES_AT_AN_END }));
  const [low, high] = (await matchups.winRates("range", "search", sessions))
    .map(({ winRate }) => winRate)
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
  const { kind, key, axis, player, opponent } = knob;
  const isOpen = game.spec.source.kind !== "bundled" && (options.target ?? options.vary) === undefined;
  const others = await listedPlayers(game.spec, options);
  if (others !== undefined && kind === "parameter" && opponent === undefined)
    throw new InputError("these levels are the player itself, so --also has nobody to put against them.");
  return {
    bots: [player, ...(others ?? [])],
    opponent,
    settings: {
      vary: `${key}=${axis.valueAt(axis.low)}..${axis.valueAt(axis.high)}`,
      ...goalSettings(asked),
    },
    files: [],
    async execute(run) {
      const matchups = new Matchups(run, game);
      return tuneAlong(matchups, knob, isOpen ? await reachable(matchups, knob, asked) : asked, others);
    },
  };
}
