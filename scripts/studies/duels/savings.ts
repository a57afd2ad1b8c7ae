// What `compare` saves by playing common deals and stopping early.

import { compare } from "../../../src/commands/compare/command.js";
import { formatFigure } from "../../../src/report/figure.js";
import { formatCount } from "../../../src/report/format.js";
import { estimateIn } from "../../../src/stats/estimate.js";
import { markdownTable } from "../markdown.js";
import type { Runs } from "../runs.js";

const COMPARISONS = [
  ["golf4", "memory", "greedy"],
  ["golf4", "greedy:knockAt=2", "greedy"],
  ["golf6", "greedy:takeAt=4", "greedy"],
  ["scat", "greedy:knockAt=25", "greedy"],
  ["scat", "greedy:takeAt=3", "greedy"],
  ["scat", "random", "random"],
];

export async function measureSavings(runs: Runs): Promise<string[]> {
  const rows: string[][] = [];
  for (const [game, a, b] of COMPARISONS) {
    const result = await runs.keep(`${game} compare ${a}`, (options) => compare({ ...options, game, a, b }));
    const times = (count: number | null): string =>
      count === null ? "" : `${formatCount(count)} (${(count / result.games).toFixed(1)}×)`;
    rows.push([
      `\`${game}\``,
      `\`${a}\` against \`${b}\``,
      result.verdict,
      formatFigure("points", estimateIn(result, "difference", "points")),
      formatCount(result.games),
      times(result.gamesUnpaired),
      times(result.gamesFixed),
    ]);
  }
  const header = ["game", "bots", "verdict", "lead in points", "matches"];
  return [
    "These are runs of [`compare`](../../docs/comparing.md) with its default margin of 2 points. The last two columns are worked out from each run's own variances. One gives the matches that the same interval would take on separate deals. The other gives those that a test of fixed length would need to find a lead of the margin as surely. Where that is under 1×, a count fixed in advance is cheaper.",
    markdownTable([...header, "without common deals", "without early stopping"], rows),
  ];
}
