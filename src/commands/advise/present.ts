import { positionText } from "../../core/positions/text.js";
import { type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { rateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { table } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { AdvisedPosition } from "./advise.job.js";
import { ADVICE_FILE, type AdviseResult } from "./analysis.js";

/** Longer lists are left to the CSV file. */
const MOST_SHOWN = 10;
const MOST_CHARTED = 4;
const CAPTION_LINE = /.{1,80}(?:[,+]|$)|.{80}/g;

const CHANCE = { type: "rate", title: "chance of winning" } as const;
const GAP = { type: "points", title: "behind the best" } as const;

function movesTable({ moves }: AdvisedPosition, basis: Basis) {
  // A move that ties with the best has no gap to show, and an exact one's gap to an estimate is an estimate.
  const isExact = moves.every(({ exact }) => exact);
  const rows = moves.map((move) => ({ ...move, gap: move.gapLow === move.gapHigh ? undefined : move.gap }));
  return table({ basis, rows, columns: { move: "text", winChance: CHANCE, gap: !isExact && GAP } });
}

function adviceTable({ positions }: AdviseResult, basis: Basis) {
  const rows = positions.flatMap(({ position, moves, reason }, index) =>
    moves.map((move, rank) => ({
      number: index + 1,
      ...move,
      reason: rank === 0 ? reason : "",
      position: rank === 0 ? positionText(position) : "",
    })),
  );
  const words = { type: "text", only: "csv" } as const;
  return table({
    file: ADVICE_FILE,
    basis,
    rows,
    columns: {
      number: { type: "count", title: "position" },
      move: "text",
      winChance: CHANCE,
      exact: words,
      reason: words,
      position: words,
      gap: GAP,
    },
  });
}

function findingOf({ positions }: AdviseResult): string {
  const [{ best, moves, reason }] = positions;
  if (positions.length === 1)
    return `The best move is ${best}, with a chance of ${rateText(moves[0], "winChance")}. ${reason}`;
  const exact = positions.filter(({ moves }) => moves.every((move) => move.exact)).length;
  return `Advice on ${counted(positions.length, "position")}, with exact chances in ${formatCount(exact)}.`;
}

function chartOf(advised: AdvisedPosition, basis: Basis, assumes: string, number?: number): Chart {
  return intervalChart(movesTable(advised, basis), {
    name: number === undefined ? "chances" : `chances-${number}`,
    topic: `what each move is worth${number === undefined ? "" : ` in position ${number}`}`,
    lines: [...(positionText(advised.position).match(CAPTION_LINE) ?? []), `Assumes ${assumes}`],
    by: "move",
    value: "winChance",
  });
}

export function presentAdvise(result: AdviseResult, game: ResolvedGame): Presentation {
  const { positions, assumes, rollouts } = result;
  const isAlone = positions.length === 1;
  const sample =
    counted(positions.length, "position") +
    (rollouts > 0 ? `, ${counted(rollouts, "rollout")} of each move` : "");
  const basis = basisOf(game, rollouts > 0 ? result : { partial: result.partial }, sample);
  const draws = game.game.seats > 1 ? " Players who tie share the win." : "";
  const method = `The chances are of winning the whole game, with ${assumes}.${draws}`;
  const shown = positions
    .slice(0, MOST_SHOWN)
    .flatMap((advised, index) => [
      movesTable(advised, basis),
      [
        `Position${isAlone ? "" : ` ${index + 1}`}: ${positionText(advised.position)}`,
        `Best: ${advised.best}. ${advised.reason}`,
      ],
    ]);
  const rest =
    positions.length > MOST_SHOWN && `${ADVICE_FILE} has all ${counted(positions.length, "position")}.`;
  return {
    finding: `${findingOf(result)} ${method}`,
    text: textOf(...shown, [rest, method]),
    tables: [adviceTable(result, basis)],
    charts: positions
      .slice(0, MOST_CHARTED)
      .map((advised, index) => chartOf(advised, basis, assumes, isAlone ? undefined : index + 1)),
  };
}
