import { against, type Basis, basisOf, houseRulesOf } from "../../report/basis.js";
import { PALETTE } from "../../report/chart.js";
import { curveChart } from "../../report/estimate-charts.js";
import { estimateText } from "../../report/figure.js";
import { listed } from "../../report/format.js";
import { heatMap } from "../../report/heat-map.js";
import type { Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import type { SweepFindings, SweepPoint } from "./analysis.js";
import { settingName } from "./axes.js";

const CHARTED = [
  { name: "win-rate", title: "win rate", value: "winRate" },
  { name: "mean-score", title: "mean score", value: "meanScore" },
] as const;

function placeOf({ values }: SweepPoint): string {
  return formatChanges(values, {});
}

function findingOf({ bot, points, best }: SweepFindings, game: ResolvedGame, basis: Basis): string {
  if (best === undefined) {
    // The ends are named, not the extremes, which would be picked for their luck.
    const ends = [...new Set([points[0], points[points.length - 1]])].map(
      (end) => `${estimateText(end.winRate)} at ${placeOf(end)}`,
    );
    return `${bot} wins ${listed(ends)}${against(basis)}, with ${countGames(points[0].games, game)} at each point.`;
  }
  const highest = Math.max(...points.map(({ winRate }) => winRate.value));
  const level = points.filter(({ winRate }) => winRate.value === highest).length;
  const again = `${estimateText(best.winRate)} of ${countGames(best.games, game)}${against(basis)}`;
  if (level === 1)
    return `${bot} won most at ${placeOf(best)}. Played again on fresh deals, that wins ${again}.`;
  const tie =
    level === points.length
      ? `won equally often at all ${level} points`
      : `tied for its most wins at ${level} points`;
  return `${bot} ${tie}. Played again on fresh deals, the first of them, ${placeOf(best)}, wins ${again}.`;
}

export function presentSweep(result: WithSummary<SweepFindings>, game: ResolvedGame): Presentation {
  const { axes, points, bot, opponent = "" } = result;
  const [along, series] = axes;
  const switches = axes.filter(({ kind }) => kind === "switch");
  const sizes = new Set(points.map(({ seats = [] }) => seats.length));
  const isCrowded = Math.max(...sizes) > 2;
  const usual = basisOf(
    game,
    result,
    `${countGames(points[0].games, game)} at each point, on the same deals`,
  );
  const opponents = sizes.size === 1 ? usual.opponents : `a table of ${opponent}`;
  const basis = { ...usual, opponents, rules: formatChanges(result.conditions.houseRules, {}) };
  const hasForfeits = points.some(({ forfeits, opponentForfeits }) => forfeits + opponentForfeits > 0);
  const rulesAt = (values: SweepPoint["values"]): string =>
    houseRulesOf(game, Object.fromEntries(switches.map((axis) => [settingName(axis), values[axis.key]])));
  const swept = tableOf({
    file: "sweep.csv",
    basis,
    rows: points.map((point) => {
      const { values, games, wins, draws, winRate, meanScore, firstSeatWinRate, fairShare, meanPlace } =
        point;
      const { turnLimitRounds, forfeits, opponentForfeits } = point;
      // Not all of its fields, since a swept key may itself be named `rounds` or `turns`.
      return {
        along: values[along.key],
        ...(series && { series: values[series.key] }),
        ...{
          games,
          wins,
          draws,
          winRate,
          meanScore,
          firstSeatWinRate,
          turnLimitRounds,
          forfeits,
          opponentForfeits,
        },
        ...(isCrowded && { fairShare, meanPlace }),
        rules: rulesAt(values),
      };
    }),
    shown: {
      along: { type: "text", title: along.key, csv: along.key },
      series: series !== undefined && { type: "text", title: series.key, csv: series.key },
      games: points.some(({ games }) => games !== points[0].games),
      winRate: true,
      fairShare: isCrowded && { type: "rate" },
      meanPlace: isCrowded,
      meanScore: true,
      firstSeatWinRate: opponent !== "" && switches.length > 0 && "first seat wins",
      forfeits: hasForfeits,
      opponentForfeits: hasForfeits,
    },
  });
  const lines = switches.length === 0 ? [] : [`The sweep changes ${listed(switches.map(({ key }) => key))}`];
  // Lines while their colours can be told apart, and a heat map for any grid.
  const charts = CHARTED.flatMap(({ name, title, value }) => {
    const about = { topic: `${title} of ${bot}`, lines, value };
    if (series === undefined) return [curveChart(swept, { ...about, name, by: "along" })];
    const grid = heatMap(swept, { ...about, name: `${name}-grid`, across: "along", down: "series" });
    if (series.values.length > PALETTE.length) return [grid];
    return [grid, curveChart(swept, { ...about, name, by: "along", series: "series" })];
  });
  const finding = findingOf(result, game, basis);
  return { finding, text: textOf(swept, finding), tables: [swept], charts };
}
