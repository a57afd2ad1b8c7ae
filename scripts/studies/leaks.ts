// Where a plain player loses, by `review`.
import { formatPoints } from "../../src/commands/review/charts.js";
import { review } from "../../src/commands/review/command.js";
import type { Leak } from "../../src/commands/review/findings.js";
import { LEAKS_FILE } from "../../src/commands/review/result.js";
import { positionText } from "../../src/core/position-text.js";
import { commandText } from "../../src/report/shell.js";
import { countGames } from "../../src/report/wording.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { markdownTable } from "./markdown.js";
import type { Runs } from "./runs.js";
import type { Section } from "./study.js";

export const POINTS_LOST =
  "[`review`](../../docs/review.md) prices each choice against the best one, on what the player could see. A point is 1% of a win. *Points lost* is the evaluator's price, for an expert who played on from there, and it runs high. *Gained* is measured, by playing the same deals again. Where the two disagree, trust the second.";

function costOf({ lostPerGame, lostPerGameLow, lostPerGameHigh }: Leak): string {
  return formatPoints(lostPerGame, lostPerGameLow, lostPerGameHigh);
}

function worthOf({ worth, worthLow, worthHigh }: Leak): string {
  return worth === undefined ? "not measured" : formatPoints(worth, worthLow, worthHigh);
}

export async function findLeaks(
  runs: Runs,
  asked: { readonly game: string; readonly bot: string; readonly games: number; readonly prove: number },
): Promise<Section> {
  const { game, bot, prove } = asked;
  const name = `${game}-${bot}`;
  const { players } = await runs.keep(name, (options) =>
    review({ ...options, ...asked, games: runs.size(asked.games) }),
  );
  const [{ leaks, games }] = players;
  const sample = countGames(games, await resolveGame(game));
  // What mending a leak gains is measured, so it outranks the evaluator's price.
  const [top, next] = leaks.slice(0, prove).sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
  const { played, better, lost, position } = top.examples[0];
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
      `The mistakes of \`${bot}\` in ${sample} ([CSV](${runs.copy(name, LEAKS_FILE)})):`,
      table,
      `Its worst \`${top.kind}\` mistake was \`${played}\` in place of \`${better}\`, which cost ${formatPoints(lost)} points. To see why:`,
      `\`\`\`sh\n${commandText(["advise", game, "--position", positionText(position)])}\n\`\`\``,
    ],
  };
}
