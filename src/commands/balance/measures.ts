// What is measured of each variant, and how two variants are compared. A measure is made of ratios of two sums, and
// each sum is kept by group of deals.
import { wholeWin } from "../../core/seats.js";
import { leadOf, rescaled } from "../../stats/difference.js";
import type { Estimate, Unit } from "../../stats/estimate.js";
import { GROUPS, jackknife, jackknifeShare, type Statistic } from "../../stats/jackknife.js";
import { addCount, countOf, type Tally } from "../../stats/tally.js";

/** A measure with fewer cases than this is left out. */
const FEWEST_CASES = 20;

/** By their names in the JSON. A lead is a win rate less that of each other seat. */
export const TRAITS = {
  skill: { title: "share of results due to skill", unit: "rate" },
  firstSeat: { title: "first seat's win rate", unit: "rate" },
  firstSeatLead: { title: "first seat's lead", unit: "points" },
  turns: { title: "turns a game", unit: "number" },
  matter: { title: "share of choices that matter", unit: "rate" },
  comeback: { title: "win rate when behind at halfway", unit: "rate" },
  winnable: { title: "deals winnable with every card seen", unit: "rate" },
  decidedIn: { title: "room in which a lost game became hopeless", unit: "number" },
} as const;
export type Trait = keyof typeof TRAITS;

export interface Measure {
  /** A trait's name, or a rung's bot. */
  readonly name: string;
  /** Whether it is a rung's win rate. */
  readonly isRung: boolean;
  readonly title: string;
  readonly unit: Unit;
  /** The games, or choices, that it is of. */
  readonly cases: number;
  readonly statistic: Statistic;
  readonly estimate: Estimate;
  /** For a win rate, which compares only among tables of one size. */
  readonly seats?: number;
}

/** What was played under one variant. */
export interface Observed {
  readonly bots: readonly string[];
  /** The place in `bots` of the rung that skill is measured from. */
  readonly simple: number;
  readonly seats: number;
  readonly assumes: string;
  readonly ladder: Tally;
  readonly character: Tally;
}

/** Adds `amount` over `cases` to a ratio, for deal number `deal`. */
export function addToRatio(tally: Tally, name: string, deal: number, amount: number, cases = 1): void {
  tally.histograms[name] ??= {};
  tally.histograms[`${name} cases`] ??= {};
  addCount(tally.histograms[name], deal % GROUPS, amount);
  addCount(tally.histograms[`${name} cases`], deal % GROUPS, cases);
}

function ratioOf({ histograms }: Tally, name: string, scale = 1): Statistic {
  return (total) => total(histograms[name]) / total(histograms[`${name} cases`]) / scale;
}

function casesOf({ histograms }: Tally, name: string): number {
  return countOf(histograms[`${name} cases`] ?? {});
}

/**
 * Of two equally likely players, the part of the variance of a result that comes from which one is playing. At a larger
 * table, each win rate is first put as that of a player with the same lead over one opponent.
 */
function skillShare(weak: Statistic, strong: Statistic, seats: number): Statistic {
  return (total) => {
    const [low, high] = [weak(total), strong(total)].map((rate) =>
      seats > 2 ? (1 + leadOf(rate, seats)) / 2 : rate,
    );
    const mean = (low + high) / 2;
    return low === high ? 0 : ((high - low) / 2) ** 2 / (mean * (1 - mean));
  };
}

function measured(about: Omit<Measure, "estimate">, isRatio = true): Measure {
  const { unit, statistic, cases } = about;
  if (unit === "rate" && isRatio) return { ...about, estimate: jackknifeShare(statistic, cases) };
  const { value, low, high } = jackknife(statistic, 1 / cases);
  return {
    ...about,
    estimate: { unit, value, low: Math.max(0, low), high: unit === "rate" ? Math.min(1, high) : high },
  };
}

/** With `withLeads`, win rates are also given as leads, which compare between tables of any size. */
export function measuresOf(
  { bots, simple, seats, ladder, character }: Observed,
  withLeads: boolean,
): Measure[] {
  const winRate = (tally: Tally, key: string) => ({
    statistic: ratioOf(tally, key, wholeWin(seats)),
    cases: casesOf(tally, key),
    seats,
  });
  const asLead = (rate: Measure, name: string, title: string): Measure[] => {
    if (!withLeads || seats === 1) return [];
    const lead = (share: number): number => leadOf(share, seats);
    const statistic: Statistic = (total) => lead(rate.statistic(total));
    const estimate = rescaled(rate.estimate, lead, "points");
    return [{ name, isRung: false, title, unit: "points", cases: rate.cases, statistic, estimate }];
  };
  const rungs = bots.map((name, rung) => {
    const about = { name, isRung: true, title: `win rate of ${name}` };
    return measured({ ...about, unit: "rate", ...winRate(ladder, `rung ${rung}`) });
  });
  const top = rungs[rungs.length - 1];
  const skill = { statistic: skillShare(rungs[simple].statistic, top.statistic, seats), cases: top.cases };
  const traits = (Object.keys(TRAITS) as Trait[]).flatMap((name): Measure[] => {
    const about = { name, isRung: false, ...TRAITS[name] };
    if (name === "skill") return [measured({ ...about, ...skill }, false)];
    const cases = casesOf(character, name);
    if (cases < FEWEST_CASES) return [];
    const isWinRate = name === "firstSeat" || name === "comeback";
    const trait = measured({
      ...about,
      ...(isWinRate ? winRate(character, name) : { statistic: ratioOf(character, name), cases }),
    });
    return name === "firstSeat"
      ? [trait, ...asLead(trait, "firstSeatLead", TRAITS.firstSeatLead.title)]
      : [trait];
  });
  return [...rungs, ...asLead(top, "lead", `lead of ${top.name}`), ...traits];
}

/** The same measure under the base rules, if the two can be compared. */
export function counterpartOf(measure: Measure, base: readonly Measure[]): Measure | undefined {
  return base.find(({ title, seats }) => title === measure.title && seats === measure.seats);
}

/** The variants met the same deals, group by group, so much of their noise cancels. */
export function differenceOf(variant: Measure, base: Measure, comparisons: number): Estimate {
  const step = (base.unit === "points" ? 2 : 1) / Math.min(variant.cases, base.cases);
  const change = jackknife((total) => variant.statistic(total) - base.statistic(total), step, comparisons);
  if (base.unit !== "rate") return { ...change, unit: base.unit };
  return { ...change, unit: "points", low: Math.max(-1, change.low), high: Math.min(1, change.high) };
}
