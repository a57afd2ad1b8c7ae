import { positionText } from "../../core/positions/text.js";
import { type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import { ADVICE_FILE, type AdviseFindings } from "./analysis.js";
import type { AdvisedPosition } from "./weigh.job.js";

/** Longer lists are left to the CSV file. */
const MOST_SHOWN = 10;
const MOST_CHARTED = 4;
const CAPTION_LINE = /.{1,80}(?:[,+]|$)|.{80}/g;

const MOVE_COLUMNS = { move: true, winChance: "chance of winning", gap: "behind the best" };

function movesTable({ moves }: AdvisedPosition, basis: Basis) {
  // A move that ties with the best has no gap to show, and exact chances need none.
  const rows = moves.map((move) => ({ ...move, gap: move.gap.exact ? undefined : move.gap }));
  return tableOf({ basis, rows, shown: MOVE_COLUMNS });
}

function adviceTable({ positions }: AdviseFindings, basis: Basis) {
  const rows = positions.flatMap(({ position, moves, reason }, index) =>
    moves.map(({ gap, ...move }, rank) => ({
      number: index + 1,
      ...move,
      reason: rank === 0 ? reason : "",
      position: rank === 0 ? positionText(position) : "",
      gap,
    })),
  );
  const isList = positions.length > 1;
  return tableOf({
    file: ADVICE_FILE,
    basis,
    rows,
    shown: { number: isList, ...MOVE_COLUMNS, position: isList },
  });
}

function findingOf({ positions }: AdviseFindings): string {
  const [{ best, moves, reason }] = positions;
  if (positions.length === 1)
    return `The best move is ${best}, with a chance of ${estimateText(moves[0].winChance)}. ${reason}`;
  const exact = positions.filter(({ moves }) => moves.every((move) => move.exact)).length;
  const sure = exact === 0 ? "" : `, with exact chances in ${formatCount(exact)}`;
  return `Advice on ${counted(positions.length, "position")}${sure}.`;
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

export function presentAdvise(result: WithSummary<AdviseFindings>, game: ResolvedGame): Presentation {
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
