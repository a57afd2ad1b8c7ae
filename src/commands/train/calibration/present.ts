import type { Method } from "../../../core/weights.js";
import { chart } from "../../../report/chart.js";
import { formatCount } from "../../../report/format.js";
import type { Chart, CsvTable } from "../../../report/presentation.js";
import type { ResolvedGame } from "../../../run/load/resolve-game.js";
import { errorBeyondNoise, type Opening, type Tenth } from "./forecasts.js";

const PANEL_SIDE = 280;
const PANELS: Record<Method, string> = {
  evaluate: "With search (advise)",
  estimate: "Without search (review)",
};

function positionsOf(tenths: readonly Tenth[]): string {
  return formatCount(
    tenths.reduce((sum, { method, positions }) => sum + (method === "evaluate" ? positions : 0), 0),
  );
}

export function describeChances(tenths: readonly Tenth[]): string {
  const worst = Math.max(0, ...tenths.map(errorBeyondNoise));
  const verdict =
    worst === 0
      ? "every tenth of the range is within its noise"
      : `no tenth of the range is off by more than ${(Math.ceil(1000 * worst) / 10).toFixed(1)} points beyond its noise`;
  return `Chances, checked on ${positionsOf(tenths)} fresh positions: ${verdict}.`;
}

export function describeOpenings(openings: readonly Opening[]): string {
  const points = (error: number): string => (100 * error).toFixed(1);
  const errorOf = ({ meanChance, winRate }: Opening): number => Math.abs(meanChance - winRate);
  const worst = openings.reduce((one, other) => (errorOf(other) > errorOf(one) ? other : one));
  const beyond = Math.max(...openings.map(errorBeyondNoise));
  return `Opening chances, checked in ${openings.length} fresh mixes of ${formatCount(worst.games)} games: the furthest from its win rate is ${points(errorOf(worst))} points off (${worst.rules}), and none is more than ${points(beyond)} beyond its noise.`;
}

export function openingsTable(file: string, openings: readonly Opening[]): CsvTable {
  const columns = ["rules", "games", "mean_chance", "win_rate", "win_rate_low", "win_rate_high"];
  const rows = openings.map((one) => [
    one.rules,
    one.games,
    one.meanChance,
    one.winRate,
    one.winRateLow,
    one.winRateHigh,
  ]);
  return { file, columns, rows };
}

export function chancesTable(file: string, tenths: readonly Tenth[]): CsvTable {
  const columns = [
    "method",
    "from",
    "positions",
    "games",
    "mean_chance",
    "win_rate",
    "win_rate_low",
    "win_rate_high",
  ];
  const rows = tenths.map(
    ({ method, from, positions, games, meanChance, winRate, winRateLow, winRateHigh }) => [
      ...[method, from, positions, games],
      ...[meanChance, winRate, winRateLow, winRateHigh],
    ],
  );
  return { file, columns, rows };
}

export function chancesChart(
  name: string,
  topic: string,
  game: ResolvedGame,
  tenths: readonly Tenth[],
): Chart {
  const lines = [
    `${positionsOf(tenths)} fresh positions of the expert's games, by tenths. Exact chances are left out`,
    "Bars are 95% intervals, counted by game. True chances lie on the diagonal",
  ];
  const axis = {
    type: "quantitative",
    scale: { domain: [0, 1] as number[] },
    axis: { format: "%", tickCount: 5 },
  } as const;
  const x = { ...axis, field: "meanChance", title: "Chance given" };
  const y = { ...axis, title: "Games won" };
  const tooltip = [
    { field: "meanChance", title: "Chance given", format: ".1%" },
    { field: "winRate", title: "Won", format: ".1%" },
    { field: "positions", title: "Positions", format: "," },
  ];
  const corners = { x: { datum: 0 }, y: { datum: 0 }, x2: { datum: 1 }, y2: { datum: 1 } };
  return chart(
    name,
    { game, topic, lines },
    {
      data: { values: tenths.map((tenth) => ({ ...tenth, panel: PANELS[tenth.method] })) },
      facet: { column: { field: "panel", title: null, sort: Object.values(PANELS) } },
      spec: {
        width: PANEL_SIDE,
        height: PANEL_SIDE,
        layer: [
          { mark: "rule", encoding: { x, y: { ...y, field: "winRateLow" }, y2: { field: "winRateHigh" } } },
          { mark: { type: "rule", color: "#bbb", strokeDash: [4, 4] }, encoding: corners },
          {
            mark: { type: "circle", size: 30, opacity: 1 },
            encoding: { x, y: { ...y, field: "winRate" }, tooltip },
          },
        ],
      },
    },
  );
}
