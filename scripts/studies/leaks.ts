// Where a plain player loses, by `review`.

import { FILES, type Leak } from "../../src/commands/review/analysis.js";
import { review } from "../../src/commands/review/command.js";
import { describeExample } from "../../src/commands/review/examples.js";
import { positionText } from "../../src/core/positions/text.js";
import { formatFigure } from "../../src/report/figure.js";
import { commandText } from "../../src/report/shell.js";
import { countGames } from "../../src/report/wording.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { estimateIn } from "../../src/stats/estimate.js";
import { markdownTable } from "./markdown.js";
import type { Runs } from "./runs.js";
import type { Section } from "./study.js";

export const POINTS_LOST =
  "[`review`](../../docs/review.md) prices each choice against the best one, on what the player could see. A point is 1% of a win. *Points lost* is what the mistakes would cost an expert who played on from there. *Gained* is what this player gains, measured by playing the same deals again.";

function costOf(leak: Leak): string {
  return formatFigure("points", estimateIn(leak, "lostPerGame", "points"));
}

function worthOf(leak: Leak): string {
  return leak.worth === undefined
    ? "not measured"
    : formatFigure("points", estimateIn(leak, "worth", "points"));
}

export async function findLeaks(
  runs: Runs,
  asked: { readonly game: string; readonly bot: string; readonly games: number; readonly prove: number },
): Promise<Section> {
  const { game, bot } = asked;
  const name = `${game}-${bot}`;
  const { players } = await runs.keep(name, (options) =>
    review({ ...options, ...asked, games: runs.size(asked.games) }),
  );
  const [{ leaks, games }] = players;
  const sample = countGames(games, await resolveGame(game));
  const [top, next] = leaks;
  const [example] = top.examples;
  const table = markdownTable(
    [
      "mistake",
      "above all, it",
      "costliest",
      "points lost a game",
      "gained when the expert made these choices",
    ],
    leaks.map((leak) => [
      `\`${leak.kind}\``,
      leak.about,
      leak.situations[0].situation,
      costOf(leak),
      worthOf(leak),
    ]),
  );
  return {
    lessons: [
      `**Where \`${bot}\` loses.** It ${top.about}: mending its \`${top.kind}\` choices gains ${worthOf(top)} points of win rate. It also ${next.about}: mending its \`${next.kind}\` choices gains ${worthOf(next)}. That is over ${sample}.`,
    ],
    blocks: [
      `The mistakes of \`${bot}\` in ${sample} ([CSV](${runs.copy(name, FILES.leaks)})):`,
      table,
      `In its worst \`${top.kind}\` mistake, ${describeExample(example)}. To see why:`,
      `\`\`\`sh\n${commandText(["advise", game, "--position", positionText(example.position)])}\n\`\`\``,
    ],
  };
}
