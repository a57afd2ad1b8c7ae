// What is measured of each variant, and how two variants are compared.
import { wholeWin } from "../../core/seats.js";
import { leadOf, rescaled } from "../../stats/difference.js";
import type { Estimate } from "../../stats/intervals.js";
import { type Figure, jackknife, jackknifeShare } from "../../stats/jackknife.js";
import type { Tally } from "../../stats/tally.js";
import { casesOf, ratioOf } from "./ratios.js";

/** A measure with fewer cases than this is left out. */
const FEWEST_CASES = 20;

/** A `share` runs from 0 to 1. A `lead` is a win rate less that of each other seat. */
export type Kind = "share" | "lead" | "mean";

/** By their names in the JSON. */
export const TRAITS = {
  skill: { title: "share of results due to skill", kind: "share" },
  firstSeat: { title: "first seat's win rate", kind: "share" },
  firstSeatLead: { title: "first seat's lead", kind: "lead" },
  turns: { title: "turns a game", kind: "mean" },
  matter: { title: "share of choices that matter", kind: "share" },
  comeback: { title: "win rate when behind at halfway", kind: "share" },
  winnable: { title: "deals winnable with every card seen", kind: "share" },
  decidedIn: { title: "room in which a lost game became hopeless", kind: "mean" },
} as const;
export type Trait = keyof typeof TRAITS;

export interface Measure {
  /** A trait's name, or a rung's bot. */
  readonly name: string;
  /** Whether it is a rung's win rate. */
  readonly isRung: boolean;
  readonly title: string;
  readonly kind: Kind;
  /** The games, or choices, that it is of. */
  readonly cases: number;
  readonly figure: Figure;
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

/**
 * Of two equally likely players, the part of the variance of a result that comes from which one is playing. At a larger
 * table, each win rate is first put as that of a player with the same lead over one opponent.
 */
function skillShare(weak: Figure, strong: Figure, seats: number): Figure {
  return (total) => {
    const [low, high] = [weak(total), strong(total)].map((rate) =>
      seats > 2 ? (1 + leadOf(rate, seats)) / 2 : rate,
    );
    const mean = (low + high) / 2;
    return low === high ? 0 : ((high - low) / 2) ** 2 / (mean * (1 - mean));
  };
}

function measured(about: Omit<Measure, "estimate">, isRatio = true): Measure {
  const { kind, figure, cases } = about;
  if (kind === "share" && isRatio) return { ...about, estimate: jackknifeShare(figure, cases) };
  const { value, low, high } = jackknife(figure, 1 / cases);
  return {
    ...about,
    estimate: {
      unit: "number",
      value,
      low: Math.max(0, low),
      high: kind === "share" ? Math.min(1, high) : high,
    },
  };
}

/** With `withLeads`, win rates are also given as leads, which compare between tables of any size. */
export function measuresOf(
  { bots, simple, seats, ladder, character }: Observed,
  withLeads: boolean,
): Measure[] {
  const winRate = (tally: Tally, key: string) => ({
    figure: ratioOf(tally, key, wholeWin(seats)),
    cases: casesOf(tally, key),
    seats,
  });
  const asLead = ({ figure, estimate, cases }: Measure, name: string, title: string): Measure[] => {
    if (!withLeads || seats === 1) return [];
    const lead = (rate: number): number => leadOf(rate, seats);
    return [
      {
        name,
        isRung: false,
        title,
        kind: "lead",
        cases,
        figure: (total) => lead(figure(total)),
        estimate: rescaled(estimate, lead),
      },
    ];
  };
  const rungs = bots.map((name, rung) =>
    measured({
      name,
      isRung: true,
      title: `win rate of ${name}`,
      kind: "share",
      ...winRate(ladder, `rung ${rung}`),
    }),
  );
  const top = rungs[rungs.length - 1];
  const skill = { figure: skillShare(rungs[simple].figure, top.figure, seats), cases: top.cases };
  const traits = (Object.keys(TRAITS) as Trait[]).flatMap((name): Measure[] => {
    const about = { name, isRung: false, ...TRAITS[name] };
    if (name === "skill") return [measured({ ...about, ...skill }, false)];
    const cases = casesOf(character, name);
    if (cases < FEWEST_CASES) return [];
    const isWinRate = name === "firstSeat" || name === "comeback";
    const trait = measured({
      ...about,
      ...(isWinRate ? winRate(character, name) : { figure: ratioOf(character, name), cases }),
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
  const step = (base.kind === "lead" ? 2 : 1) / Math.min(variant.cases, base.cases);
  const change = jackknife((total) => variant.figure(total) - base.figure(total), step, comparisons);
  return base.kind === "share"
    ? { ...change, low: Math.max(-1, change.low), high: Math.min(1, change.high) }
    : change;
}
