// What the commands on deals share: which game and deals they take, and reading their rows back.
import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { ZodError, type ZodType } from "zod";
import { InputError } from "../../core/errors.js";
import { KITS } from "../../games/index.js";
import { counted } from "../../report/format.js";
import { DealList } from "../../run/deals/list.js";
import { listedDeals } from "../../run/deals/schedule.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { type GameInput, type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Run } from "../../run/run.js";
import { typedDeal } from "../replay/analysis.js";
import type { Analysis } from "../simulation/analysis.js";

export const DEALS_FILE = "deals.csv";
/** How many rows a result repeats when its folder has them all. */
const MOST_REPEATED = 1000;

/** Longer lists are left to deals.csv. */
export const MOST_SHOWN_DEALS = 10;

/** What the analysis of a plan finds. */
export type FindingsOf<Plan extends (options: never) => Promise<Analysis<unknown>>> = Awaited<
  ReturnType<Awaited<ReturnType<Plan>>["execute"]>
>;

interface DealOptions {
  readonly games?: number;
  readonly deals?: string | readonly string[];
  readonly deal?: string;
  readonly short?: boolean;
}

/** "1,000 seeded deals", "1 listed deal". */
export function describeDeals({ deals, listed }: { deals: number; listed: boolean }): string {
  return counted(deals, listed ? "listed deal" : "seeded deal");
}

/** A game with a solver that takes these rules: by default the bundled one. It throws before any work starts. */
export async function solvableGame(
  command: string,
  { game, rules }: { readonly game?: GameInput; readonly rules?: SettingsInput },
): Promise<ResolvedGame> {
  const [bundled] = KITS.filter(({ solver }) => solver !== undefined);
  const resolved = await resolveGame(game ?? bundled.game, rules);
  await loadSolver(resolved.spec, command);
  return resolved;
}

/** Without `deals`, they come from the seed. */
export function chooseDeals(game: ResolvedGame, options: DealOptions, defaultCount: number) {
  const { games, deal, short } = options;
  if ([games, options.deals, deal].filter((given) => given !== undefined).length > 1)
    throw new InputError("--games, --deals and --deal each say which deals to take. Give only one.");
  const deals = deal === undefined ? listedDeals(game, options) : DealList.of([typedDeal(game, deal, short)]);
  return { count: deals?.count ?? games ?? defaultCount, deals };
}

function fieldOf(column: string): string {
  return column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The rows that a batch has written, one at a time, with their columns named as the results' fields are. */
export async function* rowsOf<Row>(run: Run, file: string, schema: ZodType<Row>): AsyncGenerator<Row> {
  // An error in the pipeline reaches the loop through the parser.
  const rows = pipeline(
    run.readRows(file),
    parse({ columns: (header: string[]) => header.map(fieldOf) }),
    () => undefined,
  );
  try {
    for await (const row of rows) yield schema.parse(row);
  } catch (error) {
    if (!(error instanceof ZodError || error instanceof CsvError)) throw error;
    throw new InputError(`${file} was changed after it was written. Delete it, and --resume makes it again.`);
  }
}

/** The rows for a result: all of them if it is their only home, and else the first 1,000. */
export async function rowsToReturn<Row>(run: Run, rows: AsyncIterable<Row>): Promise<Row[]> {
  const kept: Row[] = [];
  for await (const row of rows) if (kept.push(row) === MOST_REPEATED && run.hasFolder) break;
  return kept;
}
