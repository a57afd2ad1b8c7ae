// Makes the strategy cards that come with the package: their folders and page under reports/guides, and the numbers
// of the bot `guide`. Afterwards run `npx biome format --write strategies` and build again.
//
//   node dist/scripts/guides.js [--workers N] [--budget N] [--games N] [GAME...]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bench } from "../src/commands/bench/command.js";
import { guide } from "../src/commands/guide/command.js";
import { DEFAULT_BUDGET } from "../src/commands/guide/options.js";
import type { AnyGame } from "../src/core/game.js";
import type { GuideNumbers } from "../src/core/kit/guide.js";
import { GAMES } from "../src/games/index.js";
import { rateText } from "../src/report/figure.js";
import { formatCount } from "../src/report/format.js";
import { GUIDE_FILE, loadGuide, readGuide, shippedGuidePath } from "../src/run/bot-files/guide.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { packagePath } from "../src/run/package.js";
import { makeFolder } from "../src/run/store/make-folder.js";
import { writeFile } from "../src/run/store/write-file.js";
import { markdownTable } from "./studies/markdown.js";
import { Runs, SEED } from "./studies/runs.js";

const PUBLISHED = [GUIDE_FILE, "guide.md", "lines.csv", "lines.svg"];
/** Scoundrel's card has the most numbers, and gains from more than the usual polish. */
const BUDGETS: Readonly<Record<string, string>> = { scoundrel: "3M" };
const GAMES_MEASURED = 50_000;
/** Opponents that no card was made against. */
const STRANGERS = { bots: ["memory:capacity=all,decay=0,confusion=0", "expert"], games: 1000 };

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" }, budget: { type: "string" }, games: { type: "string" } },
  allowPositionals: true,
});
const { workers, ...sizes } = values;
const runs = new Runs("guides", { workers });

/** Rewrites the constant that is named for the game, in whichever strategy's file has it. */
function shipNumbers(game: string, numbers: GuideNumbers): void {
  const constant = new RegExp(`(?<=const ${game.toUpperCase()} = )\\{[^}]*\\}`);
  const files = readdirSync(packagePath("strategies"), { recursive: true, encoding: "utf8" });
  for (const path of files
    .filter((name) => name.endsWith("guide.ts"))
    .map((name) => packagePath("strategies", name)))
    writeFile(path, readFileSync(path, "utf8").replace(constant, JSON.stringify(numbers)));
}

async function makeCard(game: string): Promise<void> {
  const result = await runs.keep(game, (options) =>
    guide({ game, budget: BUDGETS[game] ?? DEFAULT_BUDGET, games: GAMES_MEASURED, ...sizes, ...options }),
  );
  makeFolder(packagePath("reports", "guides", game));
  for (const name of PUBLISHED)
    writeFile(
      packagePath("reports", "guides", game, name),
      readFileSync(join(result.folder as string, name)),
    );
  shipNumbers(game, result.values);
}

async function rowOf({ name, title, seats }: AnyGame): Promise<string[]> {
  const { spec } = await resolveGame(name);
  const path = shippedGuidePath(name);
  const { numbers, measured } = await readGuide(path, spec);
  if (measured === undefined) throw new Error(`${path} has no measurements.`);
  const others: string[] = [];
  for (const vs of STRANGERS.bots) {
    const [result] =
      seats === 1
        ? []
        : (await bench({ game: name, bots: [path], vs, games: STRANGERS.games, seed: SEED, workers }))
            .results;
    others.push(result === undefined ? "" : rateText(result));
  }
  return [
    `[${title}](${name}/guide.md)`,
    `${(await loadGuide(spec)).lines.length}, ${Object.keys(numbers).length}`,
    `**${rateText(measured)}** of ${formatCount(measured.games)}`,
    ...others,
  ];
}

const names = positionals.length > 0 ? positionals : GAMES.map(({ name }) => name);
for (const name of names.filter((given) => GAMES.some((game) => game.name === given))) await makeCard(name);

const rows: string[][] = [];
for (const game of GAMES) rows.push(await rowOf(game));
const header = [
  "card",
  "sentences, numbers",
  "wins (against `greedy`)",
  "against `memory`, no limits",
  "against `expert`",
];
writeFile(
  packagePath("reports", "guides", "README.md"),
  `# Strategy cards

A card for each game, under the default rules. Each has a worked example and what each of its lines is worth, and
plays as the bot \`guide\`. [The manual](../../docs/guide.md) says how a card is made.

${markdownTable(header, rows)}

Intervals are 95%, on deals that were not used to find the numbers. The cards for two players were made against \`greedy\`, and lean on its
habits. So the next two columns try each against an opponent that it never played, over ${formatCount(STRANGERS.games)} matches.

\`node dist/scripts/guides.js\` makes this folder again, and with \`--budget 0\` measures these cards again.
`,
);
