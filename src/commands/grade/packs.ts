// `grade --pick`: packs of winnable deals, one for each tier that is asked for.
import { at, InputError } from "../../core/errors.js";
import { Interrupted } from "../../run/batch.js";
import { parseCount } from "../../run/input/numbers.js";
import { parsePairs } from "../../run/input/settings.js";
import { unknownName } from "../../run/input/suggest.js";
import type { Numeric } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import { doubtOf, type TierBounds, WINNABLE_TIERS, type WinnableTier } from "../../run/tiers.js";
import { type GradedDeal, type Grader, type PackRate, playPack } from "../shared/deal-difficulty.js";

const LARGEST_PACK = 10_000;

/** `easy=50,hard=50`, or an object. */
export type PickInput = string | Readonly<Partial<Record<WinnableTier, Numeric>>>;

export interface PackOrder {
  readonly tier: WinnableTier;
  readonly wanted: number;
}

/** The win rate is from fresh tries. A pack with no deals has none. */
export interface Pack extends PackOrder, Partial<PackRate> {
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

/** The distinct deals of a tier that are surest to belong in it, and among equals the earliest. */
class Shortlist {
  private doubts = new Map<string, number>();

  constructor(readonly order: PackOrder) {}

  add(deal: string, doubt: number): void {
    if (!this.doubts.has(deal)) this.doubts.set(deal, doubt);
    if (this.doubts.size > 2 * this.order.wanted) this.trim();
  }

  /** In the order that they were added. */
  deals(): string[] {
    this.trim();
    return [...this.doubts.keys()];
  }

  private trim(): void {
    const entries = [...this.doubts];
    const surest = new Set(entries.toSorted((a, b) => a[1] - b[1]).slice(0, this.order.wanted));
    this.doubts = new Map(entries.filter((entry) => surest.has(entry)));
  }
}

export async function pickPacks(
  grades: AsyncIterable<GradedDeal> | Iterable<GradedDeal>,
  orders: readonly PackOrder[],
  bounds: TierBounds,
): Promise<Pack[]> {
  const shortlists = orders.map((order) => new Shortlist(order));
  for await (const grade of grades)
    shortlists.find(({ order }) => order.tier === grade.tier)?.add(grade.deal, doubtOf(grade, bounds));
  return shortlists.map((shortlist) => ({ ...shortlist.order, deals: shortlist.deals() }));
}

/** Adds each pack's win rate on fresh tries. An interruption leaves only the packs that have theirs. */
export async function provePacks(
  run: Run,
  grader: Grader,
  packs: readonly Pack[],
  tries: number,
): Promise<Pack[]> {
  const proved: Pack[] = [];
  try {
    for (const pack of packs) {
      const fresh = { ...grader, seed: `${grader.seed}/${pack.tier}` };
      proved.push({ ...pack, ...(pack.deals.length > 0 && (await playPack(run, fresh, pack.deals, tries))) });
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  return proved;
}
