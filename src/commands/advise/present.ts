import type { AdvisedMove } from "../../ai/advice.js";
import { positionText } from "../../core/position-text.js";
import { CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import {
  counted,
  formatCount,
  formatEstimate,
  formatRate,
  formatTable,
  printable,
} from "../../report/format.js";
import type { Chart, CsvTable, Presentation } from "../../report/presentation.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { AdvisedPosition, Lead } from "./advise.job.js";
import { ADVICE_FILE, type AdviseResult } from "./analysis.js";

/** Longer lists are left to the CSV file. */
const MOST_SHOWN = 10;
const MOST_CHARTED = 4;
const CAPTION_WIDTH = 80;
/** An interval wider than this, as from a few rollouts, cannot bear ">99%". */
const WIDE = 0.15;

function chanceText({ winChance, winChanceLow, winChanceHigh, exact }: AdvisedMove): string {
  if (exact) return `${Number((100 * winChance).toFixed(2))}%, exact`;
  // An estimate never reads as a certainty.
  const text = formatRate(winChance, winChanceLow, winChanceHigh);
  if (winChanceHigh - winChanceLow > WIDE) return text.replace(/^(0|100)%/, "about $&");
  return text.replace(/^0%/, "<1%").replace(/^100%/, ">99%");
}

function leadLine({ over, lead, leadLow, leadHigh }: Lead): string {
  const points = formatEstimate(100 * lead, 100 * leadLow, 100 * leadHigh, " points");
  return `On the same deals it leads ${over} by ${points}${leadLow > 0 ? "" : ", which may be luck"}.`;
}

function positionLines({ position, best, moves, reason, lead }: AdvisedPosition): string[] {
  const rows = moves.map((move) => [move.move, chanceText(move)]);
  const verdict = [`Best: ${best}. ${reason}`, ...(lead === undefined ? [] : [leadLine(lead)])];
  return [
    printable(positionText(position)),
    "",
    formatTable(["move", "chance of winning (95%)"], rows),
    "",
    ...verdict.map(printable),
    "",
  ];
}

function methodLines({ assumes, rollouts, positions }: AdviseResult, { game }: ResolvedGame): string[] {
  const draws = game.seats === 2 ? " A draw counts half." : "";
  const lines = [`The chances are of winning the whole game, with ${assumes}.${draws}`];
  if (positions.every(({ moves }) => moves.every(({ exact }) => exact))) return lines;
  return [
    ...lines,
    rollouts > 0
      ? `Each move was played out to the end ${counted(rollouts, "time")}.`
      : "The moves share much of their error. --rollouts N narrows the intervals, and measures the best move's lead.",
  ];
}

function findingOf({ positions }: AdviseResult): string {
  const [{ best, moves, reason }] = positions;
  if (positions.length === 1)
    return `The best move is ${best}, with a chance of ${chanceText(moves[0])}. ${reason}`;
  const exact = positions.filter(({ moves }) => moves.every((move) => move.exact)).length;
  return `Advice on ${counted(positions.length, "position")}, with exact chances in ${formatCount(exact)}.`;
}

function tableOf({ positions }: AdviseResult): CsvTable {
  const rows = positions.flatMap(({ position, moves, reason }, index) =>
    moves.map(({ move, winChance, winChanceLow, winChanceHigh, exact }, rank) => [
      ...[index + 1, move, winChance, winChanceLow, winChanceHigh, exact],
      ...(rank === 0 ? [reason, positionText(position)] : ["", ""]),
    ]),
  );
  const chances = ["win_chance", "win_chance_low", "win_chance_high"];
  return { file: ADVICE_FILE, columns: ["number", "move", ...chances, "exact", "reason", "position"], rows };
}

function chartOf(result: AdviseResult, game: ResolvedGame, index: number): Chart {
  const { position, moves } = result.positions[index];
  const values = moves.map((move, rank) => ({ ...move, label: chanceText(move), isBest: rank === 0 }));
  const x = {
    type: "quantitative",
    scale: { domain: [0, 1] as number[] },
    axis: { format: "%", tickCount: 5 },
    title: "Chance of winning, with its 95% interval",
  } as const;
  const alone = result.positions.length === 1;
  const caption = positionText(position).match(
    new RegExp(`.{1,${CAPTION_WIDTH}}(?:[,+]|$)|.{${CAPTION_WIDTH}}`, "g"),
  );
  const sample = result.rollouts > 0 ? `, ${counted(result.rollouts, "rollout")} of each move` : "";
  return chart(
    alone ? "chances" : `chances-${index + 1}`,
    {
      game,
      topic: alone ? "what each move is worth" : `what each move is worth in position ${index + 1}`,
      lines: [...(caption ?? []), `Assumes ${result.assumes}${sample}`],
    },
    {
      data: { values },
      width: CHART_WIDTH,
      height: { step: 28 },
      encoding: {
        y: {
          field: "move",
          type: "nominal",
          sort: null,
          title: null,
          axis: { ticks: false, labelPadding: 8 },
        },
        tooltip: [{ field: "move" }, { field: "label", title: "chance" }],
      },
      layer: [
        {
          mark: { type: "bar", size: 18 },
          encoding: {
            x: { field: "winChance", ...x },
            color: { condition: { test: "datum.isBest", value: PALETTE[1] }, value: PALETTE[5] },
          },
        },
        {
          mark: { type: "rule", color: "#222", strokeWidth: 1.5 },
          encoding: { x: { field: "winChanceLow", ...x }, x2: { field: "winChanceHigh" } },
        },
        {
          mark: { type: "text", align: "left", dx: 6 },
          encoding: { x: { field: "winChanceHigh", ...x }, text: { field: "label" } },
        },
      ],
    },
  );
}

export function presentAdvise(result: AdviseResult, game: ResolvedGame): Presentation {
  const { positions } = result;
  const shown = positions
    .slice(0, MOST_SHOWN)
    .flatMap((advised, index) => [
      ...(positions.length === 1 ? [] : [`Position ${index + 1}:`]),
      ...positionLines(advised),
    ]);
  const rest =
    positions.length > MOST_SHOWN ? [`${ADVICE_FILE} has all ${counted(positions.length, "position")}.`] : [];
  const heading = printable(`${game.game.title}, ${describeRules(game)}`);
  const method = methodLines(result, game);
  return {
    finding: `${findingOf(result)} ${method[0]}`,
    text: [heading, "", ...shown, ...rest, ...method].join("\n"),
    tables: [tableOf(result)],
    charts: positions.slice(0, MOST_CHARTED).map((_, index) => chartOf(result, game, index)),
  };
}
