// Levels that are values of one parameter or switch.

import { InputError } from "../../core/errors.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { CurvePoint, Presets } from "../../run/presets.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, botKey } from "../../run/spec.js";
import { emptyTally, mergeTally, type Tally } from "../../stats/tally.js";
import type { Axis } from "./axis.js";
import { type Choice, confirm, presetsOf } from "./confirm.js";
import { branchOf, knotsOf, pool, type Reading } from "./curve.js";
import { type Knob, readKnob } from "./knob.js";
import { Matchups, winRateIn } from "./matchups.js";
import type { TuneRequest } from "./options.js";
import { listedPlayers, neighboursOf } from "./players.js";
import { reachableGoals } from "./reachable.js";
import { findRoots, type Roots } from "./root-search.js";
import { type Goals, goalSettings, readGoals } from "./targets.js";
import type { TuneFindings, Tuning } from "./types.js";

/** The player's win rates against the weaker and the stronger player that the levels are tried against. */
const OTHER_PLAYERS = [0.65, 0.35];
/** Readings this close, as a share of the axis, are one point of the fit: the slope between them is noise. */
const FIT_GRAIN = 0.04;

/** A knob that remembers what each of its positions gave. */
class Turns {
  private readonly tried = new Map<number, { choice: Choice; tally: Tally }>();

  constructor(private readonly knob: Knob) {}

  /** A position always gives the same object. */
  async at(positions: readonly number[]): Promise<{ choice: Choice; tally: Tally }[]> {
    const turns = [];
    for (const position of positions) {
      const turn = this.tried.get(position) ?? {
        choice: await this.knob.turnTo(position),
        tally: emptyTally(),
      };
      this.tried.set(position, turn);
      turns.push(turn);
    }
    return turns;
  }

  async choices(positions: readonly number[]): Promise<Choice[]> {
    return (await this.at(positions)).map(({ choice }) => choice);
  }

  get curve(): CurvePoint[] {
    return [...this.tried]
      .sort(([a], [b]) => a - b)
      .map(([position, { choice, tally }]) => ({
        value: this.knob.axis.valueAt(position),
        ...winRateIn(tally, choice),
      }))
      .filter(({ games }) => games > 0);
  }
}

function fitOf(axis: Axis, curve: readonly CurvePoint[]): Presets["fit"] {
  if (axis.kind === "choice") return [];
  const { readings, isRising } = branchOf(
    curve.map(({ value, games, winRate }) => ({ position: Number(value), games, rate: winRate })),
  );
  const clusters: Reading[][] = [];
  for (const reading of readings) {
    const last = clusters.at(-1);
    const isClose =
      last !== undefined && axis.shareOf(reading.position) - axis.shareOf(last[0].position) < FIT_GRAIN;
    if (isClose) last.push(reading);
    else clusters.push([reading]);
  }
  return knotsOf(clusters.map(pool), isRising).map(({ position, rate }) => ({
    value: position,
    winRate: rate,
  }));
}

async function usualOthers(knob: Knob, game: ResolvedGame, turns: Turns, roots: Roots): Promise<BotSpec[]> {
  if (knob.kind === "switch") return neighboursOf(knob.player, game.spec);
  const rivals = await turns.choices([...new Set(OTHER_PLAYERS.map(roots))]);
  return rivals
    .flatMap(({ opponent }) => opponent ?? [])
    .filter((rival) => botKey(rival) !== botKey(knob.player));
}

async function search(matchups: Matchups, knob: Knob, turns: Turns, goals: Goals): Promise<Roots> {
  return findRoots(knob.axis, goals.levels, async (trials, first, stage) => {
    const turned = await turns.at(trials.map(({ position }) => position));
    const sessions = trials.map(({ games }, index) => ({ matchup: turned[index].choice, games }));
    const tallies = await matchups.play(stage, "search", sessions, first);
    for (const [index, { tally }] of turned.entries()) mergeTally(tally, tallies[index]);
    return tallies.map((tally, index) => winRateIn(tally, sessions[index].matchup).winRate);
  });
}

export async function planAlongKnob(game: ResolvedGame, options: TuneRequest): Promise<Tuning> {
  const asked = readGoals(options);
  const knob = await readKnob(game, options);
  const { kind, key, axis, player, opponent } = knob;
  const turnsUsual = options.bot === undefined || (opponent ?? player).policy !== undefined;
  const isOpen =
    game.spec.source.kind !== "bundled" && turnsUsual && (options.target ?? options.vary) === undefined;
  const others = await listedPlayers(game.spec, options);
  if (others !== undefined && kind === "parameter" && opponent === undefined)
    throw new InputError("these levels are the player itself, so --also has nobody to put against them.");
  const takesNearest = kind === "switch" && axis.kind === "integer" && options.tolerance === undefined;

  async function execute(run: Run): Promise<TuneFindings> {
    const matchups = new Matchups(run);
    const turns = new Turns(knob);
    const goals = isOpen
      ? await reachableGoals(matchups, await turns.choices([axis.low, axis.high]), options)
      : asked;
    const roots = await search(matchups, knob, turns, goals);
    const [lowest, highest, ...levels] = await turns.choices(
      [0, 1, ...goals.levels.map(({ target }) => target)].map(roots),
    );
    const otherPlayers = others ?? (await usualOthers(knob, game, turns, roots));
    const proposal = { levels, lowest, highest, isStepped: axis.kind !== "real", takesNearest, otherPlayers };
    const { stored, ...confirmed } = await confirm(matchups, goals, proposal);
    const { curve } = turns;
    const found = { varied: { kind, key }, levels: stored, curve, fit: fitOf(axis, curve) };
    return { player: player.label, ...confirmed, presets: presetsOf(game.spec, run.seed, found) };
  }

  return {
    bots: [player, ...(others ?? [])],
    opponent,
    settings: {
      vary: `${key}=${axis.valueAt(axis.low)}..${axis.valueAt(axis.high)}`,
      ...goalSettings(asked),
    },
    files: [],
    execute,
  };
}
