// `npm start`: benchmarks the bundled bots on all four games, and writes one report of it all.

import { join } from "node:path";
import { INTERRUPTED, reportError } from "../src/cli/exit.js";
import { print } from "../src/cli/output.js";
import { terminal } from "../src/cli/terminal.js";
import { bench } from "../src/commands/bench/command.js";
import { formatCount } from "../src/report/format.js";
import { makeReport } from "../src/report/html/write.js";
import { plainCommand } from "../src/report/shell.js";
import { newRunFolder } from "../src/run/store/folder.js";

interface Heat {
  readonly folder: string;
  readonly game: string;
  readonly bots: readonly string[];
  readonly games: number;
}

// Bots that think are hundreds of times slower than the yardsticks, so they play fewer games. They come first,
// because how often good play wins is what a reader wants to know.
const DUELS = ["golf4", "golf6", "scat"];
const HEATS: readonly Heat[] = [
  { folder: "scoundrel-thinkers", game: "scoundrel", bots: ["casual", "expectimax:depth=0"], games: 4000 },
  ...DUELS.map((game) => ({
    folder: `${game}-thinkers`,
    game,
    bots: ["memory", "dial", "expert"],
    games: 2000,
  })),
  { folder: "scoundrel", game: "scoundrel", bots: ["random", "greedy"], games: 400_000 },
  ...DUELS.map((game) => ({ folder: game, game, bots: ["random", "greedy"], games: 50_000 })),
];

async function tour(): Promise<void> {
  const root = newRunFolder("start");
  const folders: string[] = [];
  let played = 0;
  for (const { folder, game, bots, games } of HEATS) {
    const out = join(root, folder);
    const words = ["bench", game, ...bots, "--games", String(games), "--png"];
    print(`\n$ npx ${plainCommand(words)}`);
    const { result, text = "" } = await bench.command.perform(
      { game, bots, games, out, png: true },
      terminal(words),
    );
    print(text);
    folders.push(out);
    played += result.results.reduce((total, bot) => total + bot.games, 0);
    if (result.partial) {
      process.exitCode = INTERRUPTED;
      break;
    }
  }
  const { file } = await makeReport(folders, { out: root });
  print(
    `\nPlayed ${formatCount(played)} games.\nCSV files and charts: ${root}\nReport to open in a browser: ${file}`,
  );
  print("Next: npx cardlab --help");
}

await tour().catch((error) => {
  process.exitCode = reportError(error);
});
