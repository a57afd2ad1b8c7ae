import type { Basis } from "../../report/basis.js";
import { CHART_WIDTH, chartOf, PALETTE } from "../../report/chart.js";
import { counted } from "../../report/format.js";
import type { Chart } from "../../report/presentation.js";
import { barsBetween, shareBars } from "../../report/share-bars.js";
import type { GradeFindings } from "./analysis.js";
import { TIERS, type Tier } from "./tiers.js";

const [BLUE, ORANGE, , VERMILION, , SKY] = PALETTE;
const TIER_COLOURS = [BLUE, SKY, ORANGE, VERMILION, "#333333"];
const BIN_COUNTS = [20, 25, 10];
const HEIGHT = 240;

function binsOf({ spread, tries, deals: total }: GradeFindings): object[] {
  // Bins that do not divide the tries hold unequal numbers of results, which draws false peaks.
  const count = BIN_COUNTS.find((bins) => tries % bins === 0) ?? Math.min(BIN_COUNTS[0], tries + 1);
  const bins = new Map<string, { from: number; to: number; tier: Tier; deals: number }>();
  for (const { wins, tier, deals } of spread) {
    const index = Math.min(count - 1, Math.floor((wins * count) / tries));
    const bin = bins.get(index + tier) ?? { from: index / count, to: (index + 1) / count, tier, deals: 0 };
    bins.set(index + tier, { ...bin, deals: bin.deals + deals });
  }
  return [...bins.values()].map((bin) => ({ ...bin, share: bin.deals / total }));
}

export function difficultyChart(result: GradeFindings, basis: Basis): Chart {
  return chartOf(
    "difficulty",
    {
      basis,
      topic: `the spread of difficulty for ${result.player}`,
      lines: ["Impossible: lost even for the solver, which sees every card."],
    },
    {
      data: { values: binsOf(result) },
      width: CHART_WIDTH,
      height: HEIGHT,
      mark: { type: "bar", binSpacing: 1 },
      encoding: {
        x: {
          field: "from",
          type: "quantitative",
          bin: "binned",
          scale: { domain: [0, 1] },
          title: "Share of a deal's tries that were won",
          axis: { format: "%", tickCount: 10 },
        },
        x2: { field: "to" },
        y: {
          field: "share",
          type: "quantitative",
          stack: "zero",
          title: "Share of deals",
          axis: { format: "~%", tickCount: 5 },
        },
        color: {
          field: "tier",
          type: "nominal",
          title: null,
          scale: { domain: [...TIERS], range: TIER_COLOURS },
        },
        tooltip: [
          { field: "tier" },
          { field: "deals", type: "quantitative", format: "," },
          { field: "from", type: "quantitative", format: ".0%" },
          { field: "to", type: "quantitative", format: ".0%" },
        ],
      },
    },
  );
}

export function lostRoomsChart(result: GradeFindings, basis: Basis): Chart {
  const counts = new Map(result.lostRooms.map(({ room, games }) => [room, games]));
  const losses = result.lostRooms.reduce((total, { games }) => total + games, 0);
  const rooms = Math.max(1, ...counts.keys());
  return chartOf(
    "lost-rooms",
    {
      basis,
      topic: `the room in which ${result.player} loses`,
      lines: [counted(losses, "lost game")],
    },
    shareBars(barsBetween(1, rooms, counts), {
      x: "Room (fled rooms are not counted)",
      y: "Share of lost games",
    }),
  );
}
