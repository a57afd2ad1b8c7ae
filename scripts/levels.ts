// Makes the levels that come with the package, and prints the table of reports/export/levels.md.
//
//   node dist/scripts/levels.js [--workers N] [GAME[-PLAYERS]...]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { tune } from "../src/commands/tune/command.js";
import { GAMES } from "../src/games/index.js";
import { formatFigure, rateText } from "../src/report/figure.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { packagePath } from "../src/run/package.js";
import { formatPresets, shippedPresetsName } from "../src/run/presets.js";
import { countBlunders } from "./blunders.js";

const LARGER_TABLES = [3, 4, 5, 6];
const WATCHED_MATCHES = { two: 200, more: 60 };
/** A match at a larger table costs several times as much. */
const TOLERANCES = { two: 0.03, more: 0.045 };

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" } },
  allowPositionals: true,
});
const everyJob = GAMES.flatMap(({ name }) => [
  name,
  ...(name === "scoundrel" ? [] : LARGER_TABLES.map((size) => `${name}-${size}`)),
]);

console.log(
  "| game | players | player | level | skill or health | target | the player wins | games | blunders | the expert's too |",
);
console.log(`|${"---|".repeat(10)}`);
for (const job of positionals.length > 0 ? positionals : everyJob) {
  const [name, players] = job.split("-");
  const size = players === undefined ? "two" : "more";
  const rules = players === undefined ? "" : `players=${players}`;
  const game = await resolveGame(name, rules);
  const isAlone = game.game.seats === 1;
  const tolerance = isAlone ? undefined : TOLERANCES[size];
  const { presets, levels, player } = await tune({
    ...values,
    game: name,
    rules,
    seed: "levels",
    also: [],
    tolerance,
  });
  const folder = packagePath("levels");
  writeFileSync(join(folder, shippedPresetsName(name, game.spec.rules)), formatPresets(presets, folder));
  for (const level of levels) {
    const matches = WATCHED_MATCHES[size];
    const counts = isAlone ? undefined : await countBlunders(game, level.setting, player, matches);
    const blunders = counts ? [`${counts.own} in ${matches}`, counts.all - counts.own] : ["", ""];
    const target = formatFigure("rate", level.target ?? 0) + (level.reached ? "" : ", not reached");
    const cells = [
      name,
      players ?? game.game.seats,
      player,
      level.name,
      level.value,
      target,
      rateText(level),
    ];
    console.log(`| ${[...cells, formatFigure("count", level.games), ...blunders].join(" | ")} |`);
    if (!level.reached) process.exitCode = 1;
  }
}
