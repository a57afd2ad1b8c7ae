// Makes the levels that come with the package, and then reports/export/levels.md from all that are there.
//
//   node dist/scripts/levels.js [--workers N] [--players 2,3] [--tolerance RATE] [GAME...]
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { tune } from "../src/commands/tune/command.js";
import { GAMES } from "../src/games/index.js";
import { formatFigure, rateText } from "../src/report/figure.js";
import { formatPresets, readPresets, shippedPresetsPath } from "../src/run/bot-files/presets.js";
import { type ResolvedGame, resolveGame } from "../src/run/load/resolve-game.js";
import { packagePath } from "../src/run/package.js";
import { countBlunders } from "./blunders.js";
import { markdownTable } from "./studies/markdown.js";

const TABLES = [2, 3, 4, 5, 6];
/** A match of many players costs several of two. */
const TOLERANCE_FOR_MANY = 0.04;
const WATCHED_MATCHES = 200;

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" }, players: { type: "string" }, tolerance: { type: "string" } },
  allowPositionals: true,
});

async function tablesOf(name: string, sizes = TABLES): Promise<ResolvedGame[]> {
  const usual = await resolveGame(name);
  return usual.game.seats === 1
    ? [usual]
    : Promise.all(sizes.map((players) => resolveGame(name, { players })));
}

async function makeLevels({ spec }: ResolvedGame): Promise<void> {
  const { workers, tolerance = Number(spec.rules.players) > 2 ? TOLERANCE_FOR_MANY : undefined } = values;
  const { presets } = await tune({
    game: spec.name,
    rules: spec.rules,
    seed: "levels",
    also: [],
    workers,
    tolerance,
  });
  const path = shippedPresetsPath(spec);
  writeFileSync(path, formatPresets(presets, dirname(path)));
  if (presets.levels.some(({ reached }) => !reached)) process.exitCode = 1;
}

function rowOf({ spec }: ResolvedGame): string[] {
  const { levels } = readPresets(shippedPresetsPath(spec));
  const cells = levels.map(
    (level) =>
      `${level.value}: **${rateText(level)}** of ${formatFigure("count", level.games)}${level.reached ? "" : ", not reached"}`,
  );
  return [`\`${spec.name}\``, String(spec.rules.players ?? 1), `\`${levels[0].player.label}\``, ...cells];
}

async function blundersOf(game: ResolvedGame): Promise<string[]> {
  const cells: string[] = [];
  const { levels } = readPresets(shippedPresetsPath(game.spec));
  for (const bot of [...levels.map(({ name }) => name), "expert", "random"]) {
    const { own, all } = await countBlunders(game, bot, levels[0].player.label, WATCHED_MATCHES);
    cells.push(`**${own}** (${all - own})`);
  }
  return [`\`${game.spec.name}\``, String(game.spec.rules.players), ...cells];
}

const names = GAMES.map(({ name }) => name);
for (const name of positionals.length > 0 ? names.filter((each) => positionals.includes(each)) : names)
  for (const table of await tablesOf(name, values.players?.split(",").map(Number))) await makeLevels(table);

// With --players, other tables may be in the making.
if (values.players === undefined) {
  const tables = (await Promise.all(names.map((name) => tablesOf(name)))).flat();
  const blunders: string[][] = [];
  for (const table of tables.filter(({ spec }) => spec.rules.players === 2 || spec.rules.players === 4))
    blunders.push(await blundersOf(table));
  const levels = ["`easy`", "`normal`", "`hard`"];
  writeFileSync(
    packagePath("reports", "export", "levels.md"),
    `# The shipped levels

\`node dist/scripts/levels.js\` makes the files in \`levels/\` and this page.

Each cell has the dial's \`skill\`, or Scoundrel's \`health\`, and how often the player won in games that the search never saw, with its 95% interval.
The targets are 1.5, 1 and 0.6 times the fair share: 75%, 50% and 30% for one or two players. The tolerance is 2 points for two players,
${100 * TOLERANCE_FOR_MANY} for more, and the nearest step of health.
Scat is tuned for \`greedy\`, because even \`expert\` holds \`memory\` only to 34.7% (33.8 to 35.7, 7,106 matches).

${markdownTable(["game", "players", "tuned for", ...levels], tables.map(rowOf))}

## Plainly bad moves

Each cell counts one seat's over ${WATCHED_MATCHES} matches: in bold those where \`expert\` would play otherwise, and in brackets those that it would make too.
The limit for the first is 0.05 a match, which is ${0.05 * WATCHED_MATCHES}. \`scripts/blunders.ts\` defines them apart from [the dial's own bar](../../docs/tuning.md#the-dial):

- Golf: taking a ten, jack or queen that pairs no known card; a swap that adds 5 points; passing up an ace or better that would save 8; a knock on 20.
- Scat: taking a card that lowers the hand; a discard that leaves 5 points fewer than another; passing up 31; a knock on 16 or less.

${markdownTable(["game", "players", ...levels, "`expert`", "`random`"], blunders)}
`,
  );
}
