// What `solve` and `grade` share: which deals they take, and reading their rows back.
import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { ZodError, type ZodType } from "zod";
import { InputError } from "../../core/errors.js";
import { KITS } from "../../games/index.js";
import { DealList } from "../../run/deal-list.js";
import { parseCount } from "../../run/input/numbers.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Numeric } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import { listedDeals } from "../experiment/play-batch.js";
import { typedDeal } from "../replay/analysis.js";

export const DEALS_FILE = "deals.csv";
/** How many rows a result repeats when its folder has them all. */
const MOST_REPEATED = 1000;

export interface ScoundrelDealOptions {
  /** How many seeded deals. They are the ones that `bench` plays for the seed. */
  readonly games?: Numeric;
  /** A file of deals, or the deals themselves, in place of seeded ones. */
  readonly deals?: string | readonly string[];
  /** One deal, from the top of the deck down. */
  readonly deal?: string;
  /** Allow listed deals that are not the whole deck. */
  readonly short?: boolean;
  readonly rules?: SettingsInput;
}

export interface DealChoice {
  readonly count: number;
  /** Without them, deals come from the seed. */
  readonly deals?: DealList;
}

/** The bundled game that has a solver, under any rules that the solver takes. */
export async function solvableScoundrel(rules?: SettingsInput): Promise<ResolvedGame> {
  const [kit] = KITS.filter(({ solver }) => solver !== undefined);
  const game = await resolveGame(kit.game, rules);
  // It throws for the others, before any work starts.
  await loadSolver(game.spec);
  return game;
}

export function chooseDeals(
  game: ResolvedGame,
  options: ScoundrelDealOptions,
  defaultCount: number,
): DealChoice {
  const { games, deal, short } = options;
  if ([games, options.deals, deal].filter((given) => given !== undefined).length > 1)
    throw new InputError("--games, --deals and --deal each say which deals to take. Give only one.");
  const deals = deal === undefined ? listedDeals(game, options) : DealList.of([typedDeal(game, deal, short)]);
  return { count: deals?.count ?? parseCount("--games", games ?? defaultCount), deals };
}

/** The rows that a batch has written, one at a time. */
export async function* rowsOf<Row>(run: Run, file: string, schema: ZodType<Row>): AsyncGenerator<Row> {
  // An error in the pipeline reaches the loop through the parser.
  const rows = pipeline(run.readRows(file), parse({ columns: true }), () => undefined);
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
