// `grade --pick`: packs of winnable deals, one for each tier that is asked for.
import { at, InputError } from "../../core/errors.js";
import { parseCards } from "../../core/notation.js";
import { Interrupted } from "../../run/batch.js";
import { DealList } from "../../run/deals/list.js";
import { parseCount } from "../../run/input/numbers.js";
import { parsePairs } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";
import type { Run } from "../../run/run.js";
import { withinAfter } from "../../stats/sieve.js";
import { findCandidates, type Grader, measurePack } from "../deals/find-deals.js";
import type { PickInput } from "./options.js";
import { type GradedDeal, type Tier, WINNABLE_TIERS, type WinnableTier } from "./tiers.js";

const LARGEST_PACK = 10_000;
/** Candidates for each place in a pack. */
const SHORTLIST = 10;
/** A deal passes the sieve after this many times `--tries`. */
const SIFTING = 5;

/** What grading found. */
interface Graded {
  readonly tries: number;
  /** The deals by their wins, in rising order. */
  readonly spread: readonly { readonly wins: number; readonly tier: Tier; readonly deals: number }[];
  grades(): AsyncIterable<GradedDeal>;
}

export interface PackOrder {
  readonly tier: WinnableTier;
  readonly wanted: number;
}

/** The win rate is from fresh tries. A pack with no deals has none. */
export interface Pack extends PackOrder, Partial<Awaited<ReturnType<typeof measurePack>>> {
  readonly deals: readonly string[];
}

export function packFile(tier: WinnableTier): string {
  return `pack-${tier}.txt`;
}

export function parsePick(input: PickInput): PackOrder[] {
  const pairs = Object.entries(typeof input === "string" ? at("--pick", () => parsePairs(input)) : input);
  if (pairs.length === 0) throw new InputError("--pick needs tiers and counts, such as easy=50,hard=50.");
  return pairs.map(([name, count]) => {
    if (name === "impossible")
      throw new InputError("--pick: a pack holds winnable deals. deals.csv lists the impossible ones.");
    const tier = WINNABLE_TIERS.find((known) => known === name);
    if (tier === undefined) throw unknownName("tier", name, WINNABLE_TIERS);
    return { tier, wanted: parseCount(`--pick ${tier}`, count, LARGEST_PACK) };
  });
}

/** The median of the rates that a tier's deals were graded at. Most deals lie near it, and it is far from the edges. */
function aimOf(tier: WinnableTier, { spread, tries }: Graded): number {
  const groups = spread.filter((group) => group.tier === tier);
  let left = groups.reduce((total, { deals }) => total + deals, 0) / 2;
  const middle = groups.find(({ deals }) => {
    left -= deals;
    return left <= 0;
  });
  return (middle?.wins ?? 0) / tries;
}

/** The tier's distinct deals that were graded nearest to `aim`: the nearest first, and among equals the earliest. */
export async function shortlistOf(
  grades: AsyncIterable<GradedDeal> | Iterable<GradedDeal>,
  tier: WinnableTier,
  aim: number,
  most: number,
): Promise<string[]> {
  let distances = new Map<string, number>();
  const nearest = () => [...distances].sort((a, b) => a[1] - b[1]).slice(0, most);
  for await (const { deal, winRate, tier: own } of grades) {
    if (own === tier && !distances.has(deal)) distances.set(deal, Math.abs(winRate - aim));
    if (distances.size > 2 * most) distances = new Map(nearest());
  }
  return nearest().map(([deal]) => deal);
}

async function pickPack(
  run: Run,
  grader: Grader,
  { tier, wanted }: PackOrder,
  graded: Graded,
): Promise<Pack> {
  const aim = aimOf(tier, graded);
  let deals = await shortlistOf(graded.grades(), tier, aim, SHORTLIST * wanted);
  if (deals.length > wanted) {
    const listed = DealList.of(deals.map(parseCards));
    const order = { targets: [aim], size: wanted, within: withinAfter(SIFTING * graded.tries), listed };
    const found = await findCandidates(run, { ...grader, seed: `${grader.seed}/${tier}/search` }, order);
    deals = [...found.packsFor([aim])[0].deals];
  }
  if (deals.length === 0) return { tier, wanted, deals };
  const fresh = await measurePack(run, { ...grader, seed: `${grader.seed}/${tier}` }, deals, graded.tries);
  return { tier, wanted, deals, ...fresh };
}

/** Packs of like deals, with their rates on fresh tries. An interruption leaves only the packs that are done. */
export async function pickPacks(
  run: Run,
  grader: Grader,
  orders: readonly PackOrder[],
  graded: Graded,
): Promise<Pack[]> {
  const packs: Pack[] = [];
  try {
    for (const order of orders) packs.push(await pickPack(run, grader, order, graded));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  return packs;
}
