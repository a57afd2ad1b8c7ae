// `npm start`: a minute's tour of what cardlab finds, ending in one report.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { packagePath } from "../src/run/package.js";
import { newRunFolder } from "../src/run/store/folder.js";

const DUELS = { golf4: "four-card Golf", golf6: "six-card Golf", scat: "Scat" };

// The report is headed by the first of these, so what a reader most wants to know comes first.
const STOPS: readonly (readonly [question: string, command: string])[] = [
  [
    "How often can Scoundrel be won without seeing ahead?",
    "bench scoundrel expectimax:depth=0 casual guide greedy --games 4000",
  ],
  ["Should I flee this room?", "advise scoundrel --position room=KS+9C+7D+4H,health=20"],
  ["Where does a simple player lose?", "review scoundrel greedy --games 100 --prove 0"],
  ...Object.entries(DUELS).map(
    ([game, title]) =>
      [`How much does skill count in ${title}?`, `bench ${game} expert guide memory --games 2000`] as const,
  ),
  [
    "How far above chance is that simple player, over a million games?",
    "bench scoundrel greedy random --games 500k",
  ],
];

function cardlab(...words: string[]): number {
  const program = packagePath("dist/program/cli.js");
  return spawnSync(process.execPath, [program, ...words], { stdio: "inherit" }).status ?? 1;
}

// Ctrl-C reaches the command that is running, and what has been found by then still makes a report.
process.on("SIGINT", () => undefined);

const root = newRunFolder("start");
for (const [index, [question, command]] of STOPS.entries()) {
  const words = command.split(" ");
  console.log(`\n${question}\n$ npx cardlab ${command} --png\n`);
  process.exitCode = cardlab(...words, "--png", "--out", join(root, `${index + 1}-${words[0]}-${words[1]}`));
  if (process.exitCode !== 0) break;
}
console.log("\nAll of it on one page, to open in a browser:");
const reported = cardlab("report", root);
process.exitCode ||= reported;
console.log("Next: docs/walk-through.md, or npx cardlab --help");
