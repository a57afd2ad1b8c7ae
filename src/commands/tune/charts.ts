import { CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import { formatCount, printable } from "../../report/format.js";
import type { Chart } from "../../report/presentation.js";
import { countGames } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { winRateChart } from "../bench/charts.js";
import { percent, playersOf, rateText } from "./figures.js";
import type { Maximum, TuneResult, WinRate } from "./types.js";

const HEIGHT = 320;
const [BLUE, , , VERMILION] = PALETTE;
const RATE = {
  type: "quantitative",
  scale: { domain: [0, 1] as number[] },
  axis: { format: "%", tickCount: 5 },
  title: "Win rate, with its 95% interval",
} as const;
const MIDDLE = { y: { field: "winRate", ...RATE } };
const SPAN = { y: { field: "low", ...RATE }, y2: { field: "high" } };
const TOOLTIP = [
  { field: "label", title: "win rate" },
  { field: "games", type: "quantitative" as const, format: "," },
];

function plotted(rate: WinRate): object {
  const { winRate, winRateLow: low, winRateHigh: high, games } = rate;
  return { winRate, low, high, games, label: rateText(rate) };
}

function freshGames({ levels }: TuneResult, game: ResolvedGame): string {
  const counts = levels.map(({ games }) => games);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  return `${fewest === most ? "" : `${formatCount(fewest)} to `}${countGames(most, game)}`;
}

/** The win rate along the parameter or switch, with the levels marked. */
export function curveChart(result: TuneResult, game: ResolvedGame): Chart {
  const { curve, fit, varied, levels: stored } = result.presets;
  const key = printable("key" in varied ? varied.key : "");
  const isNumeric = fit.length > 0;
  const place = (value: unknown): unknown => (isNumeric ? value : printable(String(value)));
  const isFalling = isNumeric && fit[0].winRate > fit[fit.length - 1].winRate;
  const levels = result.levels.map((level) => ({
    ...plotted(level),
    value: place(level.value),
    // Levels that fell on one value share a label.
    name: result.levels
      .filter(({ value }) => value === level.value)
      .map(({ name, reached }) => (reached ? name : `${name} (not reached)`))
      .join(", "),
  }));
  const x = isNumeric
    ? ({ type: "quantitative", scale: { zero: false, nice: false, padding: 8 } } as const)
    : ({ type: "nominal", sort: null, axis: { labelAngle: 0 } } as const);
  const owner = varied.kind === "parameter" ? ` of ${stored[0].bot?.name}` : "";
  const searched = countGames(
    curve.reduce((total, { games }) => total + games, 0),
    game,
  );
  const lines = [
    `Dots: the search, ${searched}. Diamonds: the levels, each confirmed on ${freshGames(result, game)}`,
  ];
  const tooltip = [{ field: "value", title: key }, ...TOOLTIP];
  return chart(
    "curve",
    { game, topic: `win rate of ${result.player} by ${key}${owner}`, lines },
    {
      width: CHART_WIDTH,
      height: HEIGHT,
      encoding: { x: { field: "value", title: key, ...x } },
      layer: [
        ...(isNumeric
          ? [
              {
                data: { values: fit },
                mark: { type: "line" as const, color: BLUE, opacity: 0.5 },
                encoding: MIDDLE,
              },
            ]
          : []),
        {
          data: { values: curve.map((point) => ({ ...plotted(point), value: place(point.value) })) },
          layer: [
            { mark: { type: "rule", color: BLUE, opacity: 0.35 }, encoding: SPAN },
            {
              mark: { type: "circle", color: BLUE, size: 22, opacity: 0.7 },
              encoding: { ...MIDDLE, tooltip },
            },
          ],
        },
        {
          data: { values: levels },
          layer: [
            { mark: { type: "rule", color: VERMILION, strokeWidth: 2 }, encoding: SPAN },
            {
              mark: {
                type: "point",
                shape: "diamond",
                filled: true,
                color: VERMILION,
                stroke: "white",
                size: 150,
                opacity: 1,
              },
              encoding: { ...MIDDLE, tooltip },
            },
            {
              mark: {
                type: "text",
                align: "left",
                dx: 11,
                dy: isFalling ? -11 : 11,
                color: "#222",
                fontWeight: "bold",
              },
              encoding: { ...MIDDLE, text: { field: "name" } },
            },
          ],
        },
      ],
    },
  );
}

/** Each level against the player that it was tuned for, and against weaker and stronger ones. */
export function playersChart(result: TuneResult, game: ResolvedGame): Chart {
  const { levels, otherPlayers } = result;
  const own = levels.map((level) => ({
    ...level,
    level: level.name,
    player: `${result.player} (tuned for)`,
  }));
  const players = playersOf([...own, ...otherPlayers]);
  const titles = new Map(levels.map(({ name, target }) => [name, `${name} (${percent(target ?? 0)})`]));
  const values = players.flatMap(({ player, rates }) =>
    rates.map((rate) => ({ ...plotted(rate), player: printable(player), level: titles.get(rate.level) })),
  );
  const others =
    otherPlayers.length === 0 ? "" : `, and ${formatCount(otherPlayers[0].games)} for each other player`;
  const byPlayer = { field: "player", type: "nominal", sort: null } as const;
  return chart(
    "players",
    {
      game,
      topic: "win rate of each player on each level",
      lines: [`${freshGames(result, game)} a level${others}`],
    },
    {
      data: { values },
      width: CHART_WIDTH,
      height: HEIGHT,
      encoding: {
        x: {
          field: "level",
          type: "nominal",
          sort: null,
          title: "Level (target)",
          axis: { labelAngle: levels.length > 5 ? -45 : 0 },
        },
        xOffset: byPlayer,
        tooltip: [{ field: "player" }, ...TOOLTIP],
      },
      layer: [
        { mark: "bar", encoding: { ...MIDDLE, color: { ...byPlayer, title: "Player" } } },
        { mark: { type: "rule", color: "#222", strokeWidth: 1.5 }, encoding: SPAN },
      ],
    },
  );
}

export function maximumChart({ start, champion, opponent }: Maximum, game: ResolvedGame): Chart {
  const results = Object.entries({ start, champion }).map(([role, rate]) => ({
    ...rate,
    bot: `${role}: ${rate.setting}`,
  }));
  return winRateChart({ opponent, results }, game, `${countGames(start.games, game)} each, on fresh deals`);
}
