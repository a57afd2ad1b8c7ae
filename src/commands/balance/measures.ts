// What is measured of each variant, and how two variants are compared.
import { WIN } from "../../core/game.js";
import type { Estimate } from "../../stats/intervals.js";
import { type Figure, jackknife, jackknifeShare } from "../../stats/jackknife.js";
import type { Tally } from "../../stats/tally.js";
import { casesOf, ratioOf } from "./ratios.js";

/** A measure with fewer cases than this is left out. */
const FEWEST_CASES = 20;

/** By their names in the JSON. A share runs from 0 to 1, and anything else is a mean. */
export const TRAITS = {
  skill: { title: "share of results due to skill", isShare: true },
  firstSeat: { title: "first seat's win rate", isShare: true },
  turns: { title: "turns a game", isShare: false },
  matter: { title: "share of choices that matter", isShare: true },
  comeback: { title: "win rate when behind at halfway", isShare: true },
  winnable: { title: "deals winnable with every card seen", isShare: true },
  decidedIn: { title: "room in which a lost game became hopeless", isShare: false },
} as const;
export type Trait = keyof typeof TRAITS;

export interface Measure {
  /** A trait's name, or a rung's bot. */
  readonly name: string;
  readonly isRung: boolean;
  readonly title: string;
  readonly isShare: boolean;
  readonly figure: Figure;
  /** The games, or choices, that it is of. */
  readonly cases: number;
}

/** Of two equally likely players, the part of the variance of a result that comes from which one is playing. */
function skillShare(weak: Figure, strong: Figure): Figure {
  return (total) => {
    const [low, high] = [weak(total), strong(total)];
    const mean = (low + high) / 2;
    return low === high ? 0 : ((high - low) / 2) ** 2 / (mean * (1 - mean));
  };
}

/** `simple` is the place in `bots` of the rung that skill is measured from. */
export function measuresOf(
  bots: readonly string[],
  simple: number,
  ladder: Tally,
  character: Tally,
): Measure[] {
  const rungs = bots.map((name, rung) => ({
    name,
    isRung: true,
    title: `win rate of ${name}`,
    isShare: true,
    figure: ratioOf(ladder, `rung ${rung}`, WIN),
    cases: casesOf(ladder, `rung ${rung}`),
  }));
  const skill = {
    figure: skillShare(rungs[simple].figure, rungs[rungs.length - 1].figure),
    cases: rungs[0].cases,
  };
  const traits = Object.entries(TRAITS).map(([name, about]) => {
    const scale = name === "firstSeat" || name === "comeback" ? WIN : 1;
    const ratio = { figure: ratioOf(character, name, scale), cases: casesOf(character, name) };
    return { name, isRung: false, ...about, ...(name === "skill" ? skill : ratio) };
  });
  return [...rungs, ...traits.filter(({ cases }) => cases >= FEWEST_CASES)];
}

export function estimateOf({ isShare, figure, cases, name, isRung }: Measure): Estimate {
  if (isShare && (isRung || name !== "skill")) return jackknifeShare(figure, cases);
  const { value, low, high } = jackknife(figure, 1 / cases);
  return { value, low: Math.max(0, low), high: isShare ? Math.min(1, high) : high };
}

/** The variants met the same deals, group by group, so much of their noise cancels. */
export function differenceOf(variant: Measure, base: Measure, comparisons: number): Estimate {
  const step = 1 / Math.min(variant.cases, base.cases);
  const change = jackknife((total) => variant.figure(total) - base.figure(total), step, comparisons);
  return base.isShare ? { ...change, low: Math.max(-1, change.low), high: Math.min(1, change.high) } : change;
}
