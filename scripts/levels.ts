// Makes the levels that come with the package, and prints the table of reports/export/levels.md.
//
//   node dist/scripts/levels.js [--workers N] [GAME...]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { tune } from "../src/commands/tune/command.js";
import { GAMES } from "../src/games/index.js";
import { formatFigure, rateText } from "../src/report/figure.js";
import { formatPresets } from "../src/run/bot-files/presets.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { packagePath } from "../src/run/package.js";
import { countBlunders } from "./blunders.js";

const WATCHED_MATCHES = 200;
/** For a game of matches, which cost far more than Scoundrel's games. */
const TOLERANCE = 0.03;

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" } },
  allowPositionals: true,
});

console.log(
  "| game | player | level | skill or health | target | the player wins | games | blunders | the expert's too |",
);
console.log(`|${"---|".repeat(9)}`);
for (const name of positionals.length > 0 ? positionals : GAMES.map((game) => game.name)) {
  const game = await resolveGame(name);
  const isAlone = game.game.seats === 1;
  const tolerance = isAlone ? undefined : TOLERANCE;
  const { presets, levels, player } = await tune({
    ...values,
    game: name,
    seed: "levels",
    also: [],
    tolerance,
  });
  const folder = packagePath("levels");
  writeFileSync(join(folder, `${name}.json`), formatPresets(presets, folder));
  for (const level of levels) {
    const counts = isAlone ? undefined : await countBlunders(game, level.setting, player, WATCHED_MATCHES);
    const blunders = counts ? [`${counts.own} in ${WATCHED_MATCHES}`, counts.all - counts.own] : ["", ""];
    const target = formatFigure("rate", level.target ?? 0) + (level.reached ? "" : ", not reached");
    const cells = [
      name,
      player,
      level.name,
      level.value,
      target,
      rateText(level),
      formatFigure("count", level.games),
    ];
    console.log(`| ${[...cells, ...blunders].join(" | ")} |`);
    if (!level.reached) process.exitCode = 1;
  }
}
