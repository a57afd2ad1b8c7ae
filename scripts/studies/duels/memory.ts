// What each limit of memory costs in four-card Golf.
import type { SweepResult } from "../../../src/commands/sweep/analysis.js";
import { sweep } from "../../../src/commands/sweep/command.js";
import { rateText } from "../../../src/report/figure.js";
import { formatCount } from "../../../src/report/format.js";
import { markdownTable } from "../markdown.js";
import type { Runs } from "../runs.js";
import type { Section } from "../study.js";

/** `memory` with no limits. A sweep of one limit starts from here. */
export const RECALL = "memory:capacity=all,decay=0,confusion=0";

const LIMITS = { capacity: "0..4,all", decay: "0..1:0.25", confusion: "0,0.05,0.1,0.25,0.5" };
const GAMES = 6000;

function rateAt(point?: SweepResult["points"][number]): string {
  return point === undefined ? "" : rateText(point);
}

export async function sweepMemory(runs: Runs): Promise<Section> {
  const swept: SweepResult["points"][] = [];
  for (const [limit, values] of Object.entries(LIMITS)) {
    const { points } = await runs.keep(`golf4-${limit}`, (options) =>
      sweep({ ...options, game: "golf4", bot: RECALL, over: `${limit}=${values}`, games: runs.size(GAMES) }),
    );
    swept.push(points);
  }
  const limits = Object.keys(LIMITS);
  const [byCapacity] = swept;
  const holding = (cards: number | string): string =>
    rateAt(byCapacity.find(({ values }) => values.capacity === cards));
  const sample = `${formatCount(byCapacity[0].games)} matches against \`greedy\``;
  const table = markdownTable(
    limits.flatMap((limit) => [`\`${limit}\``, "wins"]),
    byCapacity.map((_, row) =>
      swept.flatMap((points, place) => [
        String(points[row]?.values[limits[place]] ?? ""),
        rateAt(points[row]),
      ]),
    ),
  );
  return {
    lessons: [
      `**Remember your own four cards first.** The \`memory\` bot wins ${holding(3)} of ${sample} if it can hold three cards, ${holding(4)} with four, and ${holding("all")} with no limit.`,
    ],
    blocks: [
      `The \`memory\` bot with [one limit](../../docs/memory.md) at a time, in ${sample} at each point:`,
      table,
      `![Win rate by the cards held in memory](${runs.copy("golf4-capacity", "win-rate.svg")})`,
    ],
  };
}
