import { join } from "node:path";
import { printable } from "../../report/format.js";
import { winsText, worthText } from "../../report/guide-card.js";
import type { Presentation } from "../../report/presentation.js";
import { countGames, headingOf } from "../../report/wording.js";
import { GUIDE_FILE, GUIDE_FORMAT, type StoredGuide } from "../../run/guide-file.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { CARD_FILE, type GuideResult, LINES_FILE } from "./analysis.js";
import { linesChart } from "./chart.js";

const WIDTH = 100;
const INDENT = "    ";
const EXAMPLE = "A worked example";

type Line = GuideResult["lines"][number];

function storedOf(result: GuideResult): StoredGuide {
  const { game, version, rules, values, weights, seed, opponent, games, lineGames } = result;
  const { winRate, winRateLow, winRateHigh } = result;
  const lines = result.lines.map(({ name, worth, worthLow, worthHigh }) => ({
    name,
    worth,
    worthLow,
    worthHigh,
  }));
  const measured = { seed, opponent, games, winRate, winRateLow, winRateHigh, lineGames, lines };
  return { format: GUIDE_FORMAT, game, version, rules, numbers: values, weights, measured };
}

function worthNote(line: Line): string {
  return `Worth ${worthText(line)}. Without it: ${line.instead}.`;
}

function worthMeaning(result: GuideResult, game: ResolvedGame): string {
  return `A line's worth is the points of win rate that are lost when it alone is dropped, over ${countGames(result.lineGames, game)}. Intervals are 95%, and no measured deal was used to find the numbers.`;
}

/** A label is the user's text, and must not become markup. */
function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&]/g, "\\$&");
}

function markdownOf(result: GuideResult, game: ResolvedGame): string {
  const { lines, example, remember, numbers } = result;
  return [
    `# ${game.game.title}: a strategy card`,
    "",
    `Made for ${describeRules(game).includes("=") ? `the house rules \`${describeRules(game)}\`` : "the default rules"}. A bot that follows it **${escaped(winsText(result, game.game))}**.`,
    "",
    `Remember ${remember}.`,
    "",
    ...lines.flatMap((line, index) => [`${index + 1}. ${line.text}\\`, `${INDENT}*${worthNote(line)}*`]),
    ...(example.length === 0 ? [] : ["", `## ${EXAMPLE}`, "", ...example.map((step) => `- ${step}`)]),
    "",
    "## The figures",
    "",
    `${worthMeaning(result, game)} Its ${numbers} fitted numbers are in \`${GUIDE_FILE}\`, which plays as a bot.`,
    "",
  ].join("\n");
}

function wrapped(opening: string, text: string): string {
  const rows = text.match(new RegExp(`\\S.{0,${WIDTH - INDENT.length - 1}}(?=\\s|$)`, "g")) ?? [];
  return opening.padEnd(INDENT.length) + rows.join(`\n${INDENT}`);
}

export function presentGuide(result: GuideResult, game: ResolvedGame): Presentation {
  const { lines, example, remember, numbers, folder = "" } = result;
  const size = `${lines.length} sentences and ${numbers} fitted numbers`;
  const wins = winsText(result, game.game);
  const text = [
    headingOf(game, result, `a card of ${size}`),
    printable(`It ${wins}.`),
    "",
    `Remember ${remember}.`,
    ...lines.flatMap((line, index) => [wrapped(`${index + 1}.`, line.text), `${INDENT}[${worthNote(line)}]`]),
    "",
    worthMeaning(result, game),
    printable(
      `${join(folder, CARD_FILE)} is the card${example.length === 0 ? "" : " with a worked example"}, and ${join(folder, GUIDE_FILE)} plays it as a BOT.`,
    ),
  ];
  const card = lines.map((line, index) => `${index + 1}. ${line.text} [${worthNote(line)}]`);
  return {
    finding: `A card for ${game.game.title} of ${size} ${wins}.`,
    text: text.join("\n"),
    tables: [
      {
        file: LINES_FILE,
        columns: ["line", "name", "worth", "worth_low", "worth_high", "games", "instead", "text"],
        rows: lines.map(({ name, worth, worthLow, worthHigh, instead, text: sentence }, index) => [
          index + 1,
          name,
          worth,
          worthLow,
          worthHigh,
          result.lineGames,
          instead,
          sentence,
        ]),
      },
    ],
    charts: [linesChart(result, game)],
    passages: [
      { title: "The card", lines: [`Remember ${remember}.`, ...card, worthMeaning(result, game)] },
      ...(example.length === 0 ? [] : [{ title: EXAMPLE, lines: example }]),
    ],
    files: {
      [CARD_FILE]: markdownOf(result, game),
      [GUIDE_FILE]: `${JSON.stringify(storedOf(result), null, 2)}\n`,
    },
  };
}
