// Levels that are packs of winnable deals.

import { InputError } from "../../core/errors.js";
import { parseCount } from "../../run/input/numbers.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import { packFile } from "../../run/presets.js";
import type { Run } from "../../run/run.js";
import { listedDeals } from "../shared/play-batch.js";
import { type Choice, confirm, presetsOf } from "./confirm.js";
import { Matchups } from "./matchups.js";
import type { TuneRequest } from "./options.js";
import { DEFAULTS } from "./options.js";
import { PackBuilder, SEARCH_FILES } from "./pack-builder.js";
import { chanceOf, firstPacks, type Pack } from "./pack-search.js";
import { listedPlayers, neighboursOf, resolvePlayer } from "./players.js";
import { goalSettings, readGoals } from "./targets.js";
import type { TuneFindings, Tuning } from "./types.js";

const LARGEST_PACK = 2000;
const MOST_LISTED_CANDIDATES = 100_000;

export async function planPacks(game: ResolvedGame, options: TuneRequest): Promise<Tuning> {
  const { spec } = game;
  await loadSolver(spec, "--vary deals");
  const goals = readGoals(options);
  const size = parseCount("--pack", options.pack ?? DEFAULTS.pack, LARGEST_PACK);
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

  async function execute(run: Run): Promise<TuneFindings> {
    const matchups = new Matchups(run);
    const builder = new PackBuilder(matchups, { game: spec, player, goals, size, listed });
    const packs = await builder.build();
    if (builder.isPredictable)
      run.note(
        `${player.label} ends a deal the same way on every try, so each pack mixes deals that it wins and loses.`,
      );
    const { chances } = builder;
    const choose = (pack: Pack, setting: string): Choice => ({
      game: spec,
      player,
      deals: builder.dealsOf(pack),
      setting,
    });
    const levels = packs.map((pack) => choose(pack, `${size} deals`));
    // A pack that fell short of its target holds the most extreme deals that it could get.
    const end = (side: 0 | 1, which: string): Choice => {
      const shortfalls = packs.map(
        (pack, level) => (chanceOf(pack, chances) - goals.levels[level].target) * (side === 0 ? 1 : -1),
      );
      const worst = Math.max(...shortfalls);
      if (worst > builder.slack) return levels[shortfalls.indexOf(worst)];
      return choose(firstPacks([side], size, chances)[0], `the ${size} ${which} deals`);
    };
    const ends = { lowest: end(0, "hardest"), highest: end(1, "easiest") };
    const proposal = { levels, ...ends, isStepped: builder.isPredictable, takesNearest: false, otherPlayers };
    const { stored, ...confirmed } = await confirm(matchups, goals, proposal);
    const presets = presetsOf(spec, run.seed, { varied: { kind: "deals" }, levels: stored });
    return { player: player.label, ...confirmed, presets };
  }

  return {
    bots: [player, ...otherPlayers],
    settings: { vary: "deals", pack: size, deals: listed?.hash ?? null, ...goalSettings(goals) },
    files: [...goals.levels.map(({ name }) => packFile(name)), ...SEARCH_FILES],
    execute,
  };
}
