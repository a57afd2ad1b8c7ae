// The chart of a learning curve: for `train`, and for any run whose expert was trained on first use.
import type { WeightsHeader } from "../../core/weights.js";
import type { Basis } from "../../report/basis.js";
import { curveChart } from "../../report/estimate-charts.js";
import { counted } from "../../report/format.js";
import type { Chart } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { wilson } from "../../stats/intervals.js";
import type { CurvePoint } from "./progress.js";

/** A point of fewer games is all noise, so short stretches are drawn as one, down to a few points. */
const FEWEST_GAMES = 200;
const FEWEST_POINTS = 4;

export function pooled(curve: readonly CurvePoint[]): CurvePoint[] {
  const total = curve.reduce((sum, { sample }) => sum + sample, 0);
  const size = Math.ceil(curve.length / Math.max(FEWEST_POINTS, total / FEWEST_GAMES));
  const count = Math.floor(curve.length / size) || 0;
  return Array.from({ length: count }, (_, place) => {
    const part = curve.slice(place * size, place === count - 1 ? undefined : (place + 1) * size);
    const sample = part.reduce((sum, point) => sum + point.sample, 0);
    const wins = part.reduce((sum, point) => sum + point.sample * point.winRate.value, 0);
    return { games: part[part.length - 1].games, sample, winRate: wilson(wins, sample) };
  });
}

/** None for an empty curve. `measure` is what its win rate is of. */
export function learningCharts(
  name: string,
  basis: Basis,
  { bot, measure, curve }: { bot: string; measure: string; curve: readonly CurvePoint[] },
): Chart[] {
  if (curve.length === 0) return [];
  const shown = { games: "training games", winRate: measure.toLowerCase() };
  const lines = ["Each point is the stretch of games before it, played while learning"];
  const chart = { name, topic: `learning curve of ${bot}`, lines };
  return [
    curveChart(tableOf({ basis, rows: pooled(curve), shown }), { ...chart, by: "games", value: "winRate" }),
  ];
}

/** From the `details` that a training on first use left in its weights. It was under the default rules, and mixes around them. */
export function firstUseCharts(title: string, details: WeightsHeader["details"] = {}): Chart[] {
  const stored = (details.curve ?? []) as [games: number, sample: number, wins: number][];
  const curve = stored.map(([games, sample, wins]) => ({ games, sample, winRate: wilson(wins, sample) }));
  const sample = counted(curve.at(-1)?.games ?? 0, "training game");
  const basis = { game: title, rules: "", opponents: "", sample };
  return learningCharts("expert-learning", basis, { bot: "expert", measure: String(details.measure), curve });
}
