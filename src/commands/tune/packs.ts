// Levels that are packs of winnable deals.

import { InputError } from "../../core/errors.js";
import { packFile } from "../../run/bot-files/presets.js";
import { listedDeals } from "../../run/deals/schedule.js";
import { RunError } from "../../run/fault.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import { triesToPass } from "../../stats/sieve.js";
import { findCandidates, measurePack } from "../deals/find-deals.js";
import { confirm, type FoundLevel, type TuneFindings, type Tuning } from "./levels.js";
import type { Matchup, Matchups } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { listedPlayers, neighboursOf, resolvePlayer } from "./players.js";
import { goalSettings, readGoals } from "./targets.js";

const MOST_LISTED_CANDIDATES = 100_000;
/** The share of the tolerance by which a pack may be expected to miss. */
const SLACK = 0.25;
/** A deal may be this many times the tolerance from its target, and need never be nearer than the finest. */
const DEAL_TOLERANCE = 2.5;
const FINEST_WITHIN = 0.02;
/** Of the tries that a deal passes after, how many more measure its pack's spread. */
const SPREAD_SHARE = 0.3;

/** How near to the target each deal must be. In a small pack their errors do not cancel, so they must be smaller. */
function withinFor(tolerance: number, size: number): number {
  return Math.max(FINEST_WITHIN, tolerance * Math.min(DEAL_TOLERANCE, Math.sqrt(size) / 2));
}

export async function planPacks(game: ResolvedGame, options: TuneRequest): Promise<Tuning> {
  const { spec } = game;
  await loadSolver(spec, "--vary deals");
  const goals = readGoals(options, game);
  const size = options.pack ?? DEFAULTS.pack;
  const listed = listedDeals(game, { deals: options.deals });
  const places = size * goals.levels.length;
  if (listed !== undefined && listed.count < places)
    throw new InputError(
      `--deals lists ${listed.count} deals, and the packs need ${places}. List more, or lower --pack.`,
    );
  if (listed !== undefined && listed.count > MOST_LISTED_CANDIDATES)
    throw new InputError(
      `--deals lists ${listed.count} deals, and tune picks from ${MOST_LISTED_CANDIDATES} at most.`,
    );
  const player = await resolvePlayer(spec, options);
  const otherPlayers = (await listedPlayers(spec, options)) ?? (await neighboursOf(player, spec));

  async function find(matchups: Matchups): Promise<TuneFindings> {
    const { run } = matchups;
    const targets = goals.levels.map(({ target }) => target);
    const within = withinFor(goals.tolerance, size);
    const grader = { game: spec, player, seed: matchups.seedOf("search") };
    const { packsFor, isPredictable, ...found } = await findCandidates(run, grader, {
      targets,
      size,
      within,
      listed,
    });
    matchups.games += found.games;
    if (found.winnable < places)
      throw new RunError(
        `only ${found.winnable} different deals of ${found.tried} can be won, and the packs need ${places}. Lower --pack.`,
      );
    if (isPredictable)
      run.note(
        `${player.label} ends a deal the same way on every try, so each pack mixes deals that it wins and loses.`,
      );
    const packs = packsFor(targets);
    const matchupOf = (deals: readonly string[], setting: string): Matchup => ({
      game: spec,
      player,
      deals,
      setting,
    });
    const levels = packs.map(({ deals }) => matchupOf(deals, `${size} deals`));
    // A predictable player's rate moves in steps of a whole deal.
    const slack = SLACK * goals.tolerance + (isPredictable ? 0.5 / size : 0);
    // A pack that fell short of its target holds the most extreme deals that it could get.
    const end = (side: 0 | 1, which: string): Matchup => {
      const shortfalls = packs.map(({ chance }, level) => (chance - targets[level]) * (side === 0 ? 1 : -1));
      const worst = Math.max(...shortfalls);
      if (worst > slack) return levels[shortfalls.indexOf(worst)];
      return matchupOf(packsFor([side])[0].deals, `the ${size} ${which} deals`);
    };
    const ends = { lowest: end(0, "hardest"), highest: end(1, "easiest") };
    const proposal = { player, levels, ...ends, isStepped: isPredictable, takesNearest: false, otherPlayers };
    const confirmed = await confirm(matchups, goals, { ...proposal, varied: { kind: "deals" } });
    const tries = isPredictable ? 2 : Math.ceil(SPREAD_SHARE * triesToPass(0.5, within));
    const measured: FoundLevel[] = [];
    for (const [place, level] of confirmed.levels.entries()) {
      const fresh = { ...grader, seed: `${run.seed}/spread/${level.name}` };
      const { games, spread } = await measurePack(run, fresh, packs[place].deals, tries);
      matchups.games += games;
      measured.push({ ...level, spread });
    }
    return { ...confirmed, levels: measured, games: matchups.games };
  }

  return {
    bots: [player, ...otherPlayers],
    settings: { vary: "deals", pack: size, deals: listed?.hash ?? null, ...goalSettings(goals) },
    files: goals.levels.map(({ name }) => packFile(name)),
    find,
  };
}
