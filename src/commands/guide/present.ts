import { join } from "node:path";
import { basisOf, captionOf, describeOpponents } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText } from "../../report/figure.js";
import { printable } from "../../report/format.js";
import { winsText } from "../../report/guide-card.js";
import type { Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import { GUIDE_FILE, GUIDE_FORMAT, type StoredGuide } from "../../run/bot-files/guide.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { flat } from "../../stats/estimate.js";
import type { WithSummary } from "../simulation/analysis.js";
import { CARD_FILE, type GuideFindings, LINES_FILE } from "./analysis.js";

const WIDTH = 100;
const INDENT = "    ";
const EXAMPLE = "A worked example";

type Result = WithSummary<GuideFindings>;

function storedOf(result: Result, opponent: string | undefined): StoredGuide {
  const { game, version, rules, values, seed, games, winRate, lineGames } = result;
  const lines = result.lines.map(({ name, worth }) => ({ name, worth }));
  const measured = flat({ seed, opponent, games, winRate, lineGames, lines });
  return { format: GUIDE_FORMAT, game, version, rules, numbers: values, measured };
}

function worthMeaning(result: Result, game: ResolvedGame): string {
  return `A line's worth is the win rate that it adds over the plain choice, with the other lines kept, in ${countGames(result.lineGames, game)}. Intervals are 95%, and no measured deal was used to find the numbers.`;
}

/** A label is the user's text, and must not become markup. */
function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&]/g, "\\$&");
}

function markdownOf(result: Result, game: ResolvedGame, rules: string, wins: string): string {
  const { lines, example, remember, numbers } = result;
  return [
    `# ${game.game.title}: a strategy card`,
    "",
    `Made for ${rules === "" ? "the default rules" : `the house rules \`${rules}\``}. A bot that follows it **${escaped(wins)}**.`,
    "",
    `Remember ${remember}.`,
    "",
    ...lines.flatMap((line, index) => [
      `${index + 1}. ${line.text}\\`,
      `${INDENT}*Worth ${estimateText(line.worth)}. Without it: ${line.instead}.*`,
    ]),
    ...(example.length === 0 ? [] : ["", `## ${EXAMPLE}`, "", ...example.map((step) => `- ${step}`)]),
    "",
    "## The figures",
    "",
    `${worthMeaning(result, game)} Its ${numbers} fitted numbers are in \`${GUIDE_FILE}\`, which plays as a bot.`,
    "",
  ].join("\n");
}

function wrapped(opening: string, text: string): string[] {
  const rows = text.match(new RegExp(`\\S.{0,${WIDTH - INDENT.length - 1}}(?=\\s|$)`, "g")) ?? [];
  return rows.map((row, index) => (index === 0 ? opening.padEnd(INDENT.length) : INDENT) + row);
}

export function presentGuide(result: Result, game: ResolvedGame): Presentation {
  const { lines, example, remember, numbers, folder = "" } = result;
  const size = `${lines.length} sentences and ${numbers} fitted numbers`;
  const opponent = describeOpponents(game, result) || undefined;
  const wins = winsText(result.winRate, result.games, opponent, game);
  const basis = basisOf(game, result, `${countGames(result.lineGames, game)} for each line`);
  const worths = tableOf({
    file: LINES_FILE,
    basis,
    rows: lines.map(({ name, worth, instead, text }, index) => {
      return {
        line: index + 1,
        label: `${index + 1}. ${name}`,
        name,
        worth,
        games: result.lineGames,
        instead,
        text,
      };
    }),
    shown: { label: { title: "line", csv: false }, worth: true, instead: "the plain choice" },
  });
  const card = lines.map(({ text }, index) => `${index + 1}. ${text}`);
  return {
    finding: `A card for ${game.game.title} of ${size} ${wins}.`,
    text: textOf(
      [captionOf({ ...basis, sample: `a card of ${size}` }), `It ${wins}.`],
      [`Remember ${remember}.`, ...lines.flatMap(({ text }, index) => wrapped(`${index + 1}.`, text))],
      worths,
      [
        worthMeaning(result, game),
        `${join(folder, CARD_FILE)} is the card${example.length === 0 ? "" : " with a worked example"}, and ${join(folder, GUIDE_FILE)} plays it as a BOT.`,
      ],
    ),
    tables: [worths],
    charts: [
      intervalChart(worths, {
        name: "lines",
        topic: "what each line adds over the plain choice",
        lines: [`The whole card ${wins}`],
        by: "label",
        value: "worth",
      }),
    ],
    passages: [
      { title: "The card", lines: [`Remember ${remember}.`, ...card, worthMeaning(result, game)] },
      ...(example.length === 0 ? [] : [{ title: EXAMPLE, lines: example }]),
    ],
    files: {
      [CARD_FILE]: markdownOf(result, game, basis.rules, wins),
      [GUIDE_FILE]: `${JSON.stringify(storedOf(result, opponent), null, 2)}\n`,
    },
  };
}
