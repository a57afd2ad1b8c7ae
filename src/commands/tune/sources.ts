// Where levels come from: a presets file, a game's shipped levels, or the packs of a `grade --pick` run.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { GAMES } from "../../games/index.js";
import { PRESETS_FILE, type Presets, readPresets, shippedPresetsPath } from "../../run/bot-files/presets.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { holdsRun, RUN_FILE, type RunFile, readRunFile } from "../../run/store/run-file.js";
import { packFile } from "../grade/packs.js";
import { WINNABLE_TIERS } from "../grade/tiers.js";
import type { TuneRequest } from "./options.js";

export type Levels = Pick<Presets, "game" | "levels" | "varied" | "curve" | "fit"> & {
  /** Goes before each level's name, where there are several sources: `hasty/`. */
  readonly prefix: string;
  readonly isShipped?: boolean;
};

const rate = z.number().min(0).max(1);
const packSchema = z.object({
  tier: z.enum(WINNABLE_TIERS),
  deals: z.array(z.string()).min(1),
  winRate: rate,
  winRateLow: rate,
  winRateHigh: rate,
  games: z.int(),
});

/** Given a pack's own file, it takes that pack alone. */
function packsOf({ game, bots: [player], results }: RunFile, source: string): Omit<Levels, "prefix"> {
  const listed = z.object({ packs: z.array(z.unknown()) }).safeParse(results).data?.packs ?? [];
  const packs = listed.flatMap((pack) => packSchema.safeParse(pack).data ?? []);
  if (packs.length === 0)
    throw new InputError(`${source} holds no packs. Grade again with --resume and --pick easy=50,hard=50.`);
  const named = packs.filter(({ tier }) => packFile(tier) === basename(source));
  const levels = (named.length > 0 ? named : packs).map(({ tier, ...pack }) => {
    return { name: tier, target: null, reached: true, ...pack, rules: game.rules, player };
  });
  return { game, levels, varied: { kind: "deals" }, curve: [], fit: [] };
}

async function readLevels(source: string, rules: TuneRequest["rules"]): Promise<Omit<Levels, "prefix">> {
  const found = statSync(source, { throwIfNoEntry: false });
  if (
    GAMES.some(({ name }) => name === source) &&
    !existsSync(join(source, PRESETS_FILE)) &&
    !holdsRun(source)
  )
    return { ...readPresets(shippedPresetsPath((await resolveGame(source, rules)).spec)), isShipped: true };
  const folder = found?.isDirectory() ? source : dirname(source);
  const presets = folder === source ? join(source, PRESETS_FILE) : source;
  const isPresets = /\.json$/i.test(presets) && basename(presets) !== RUN_FILE;
  if (isPresets && statSync(presets, { throwIfNoEntry: false })) return readPresets(presets);
  const run = found !== undefined && holdsRun(folder) ? readRunFile(folder) : undefined;
  return run?.command === "grade" ? packsOf(run, source) : readPresets(presets);
}

/** What a source is called among others: its folder, or its file if that has a name of its own. */
function characterOf(source: string): string {
  const name = basename(resolve(source));
  return name === PRESETS_FILE ? basename(dirname(resolve(source))) : name.replace(/\.(json|txt)$/i, "");
}

/** A game's shipped levels are those for as many players as `rules` has. */
export async function readSources(
  sources: readonly string[],
  rules: TuneRequest["rules"],
): Promise<Levels[]> {
  if (sources.length === 0) throw new InputError("name a presets file, or a game for its shipped levels.");
  const characters = sources.map(characterOf);
  const repeated = characters.find((name, place) => characters.indexOf(name) < place);
  if (repeated !== undefined)
    throw new InputError(`levels are named after their folder, and two are called ${repeated}. Rename one.`);
  const read: Levels[] = [];
  for (const [place, source] of sources.entries())
    read.push({
      ...(await readLevels(source, rules)),
      prefix: sources.length === 1 ? "" : `${characters[place]}/`,
    });
  const games = new Set(read.map(({ game }) => game.name));
  if (games.size > 1)
    throw new InputError(`a module is for one game, and these are for ${[...games].join(" and ")}.`);
  return read;
}
