// `npm start`: a minute's tour of what cardlab finds, ending in one report.

import { join } from "node:path";
import { INTERRUPTED, reportError } from "../src/cli/exit.js";
import { print } from "../src/cli/output.js";
import { terminal } from "../src/cli/terminal.js";
import { advise } from "../src/commands/advise/command.js";
import { bench } from "../src/commands/bench/command.js";
import type { Runnable } from "../src/commands/define.js";
import { review } from "../src/commands/review/command.js";
import type { RunSummary } from "../src/commands/simulation/analysis.js";
import { makeReport } from "../src/report/html/write.js";
import { plainCommand } from "../src/report/shell.js";
import { ownProcess } from "../src/run/executors/v8-flags.js";
import { flagOf } from "../src/run/input/option.js";
import { newRunFolder } from "../src/run/store/folder.js";

interface Stop {
  readonly question: string;
  readonly folder: string;
  readonly command: Runnable<RunSummary>;
  readonly options: Readonly<Record<string, string | string[]>>;
}

const DUELS = { golf4: "four-card Golf", golf6: "six-card Golf", scat: "Scat" };

// The report is headed by the first of these, so what a reader most wants to know comes first.
const STOPS: readonly Stop[] = [
  {
    question: "How often can Scoundrel be won without seeing ahead?",
    folder: "scoundrel",
    command: bench.command,
    options: { game: "scoundrel", bots: ["expectimax:depth=0", "casual", "guide", "greedy"], games: "4000" },
  },
  {
    question: "Should I flee this room?",
    folder: "advice",
    command: advise.command,
    options: { game: "scoundrel", position: "room=KS+9C+7D+4H,health=20" },
  },
  {
    question: "Where does a simple player lose?",
    folder: "review",
    command: review.command,
    options: { game: "scoundrel", bot: "greedy", games: "100", prove: "0" },
  },
  ...Object.entries(DUELS).map(([game, title]) => ({
    question: `How much does skill count in ${title}?`,
    folder: game,
    command: bench.command,
    options: { game, bots: ["expert", "guide", "memory"], games: "2000" },
  })),
  {
    question: "How far above chance is that simple player, over a million games?",
    folder: "million",
    command: bench.command,
    options: { game: "scoundrel", bots: ["greedy", "random"], games: "500k" },
  },
];

function wordsOf({ command, options }: Stop): string[] {
  const words = Object.entries(options).flatMap(([key, value]) =>
    command.options[key].traits.form === "argument" ? value : [flagOf(key), String(value)],
  );
  return [command.name, ...words, "--png"];
}

async function tour(): Promise<void> {
  const root = newRunFolder("start");
  const folders: string[] = [];
  for (const stop of STOPS) {
    const out = join(root, stop.folder);
    const words = wordsOf(stop);
    print(`\n${stop.question}\n$ npx ${plainCommand(words)}\n`);
    const {
      result,
      text = "",
      afterwards,
    } = await stop.command.perform({ ...stop.options, out, png: true }, terminal(words));
    print(text);
    await afterwards?.();
    folders.push(out);
    if (result.partial) {
      process.exitCode = INTERRUPTED;
      break;
    }
  }
  const { file } = await makeReport(folders, { out: root });
  print(`\nCSV files and charts: ${root}\nReport to open in a browser: ${file}`);
  print("Next: docs/walk-through.md, or npx cardlab --help");
}

ownProcess();
await tour().catch((error) => {
  process.exitCode = reportError(error);
});
