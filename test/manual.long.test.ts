// Each page's commands run in order, as they are written. Only a sample is made smaller.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../src/games/index.js";
import { cardlab, ROOT, readText, scratch } from "./support/cli.js";
import { commandsOf, PAGES } from "./support/manual.js";

/** The flags that set the size of a command's sample. */
const SMALL: Record<string, Record<string, string>> = {
  balance: { "--games": "100" },
  bench: { "--games": "24" },
  calendar: { "--days": "2", "--tolerance": "0.1" },
  compare: { "--games": "24" },
  grade: { "--games": "20", "--tries": "10" },
  guide: { "--games": "24", "--budget": "100" },
  review: { "--games": "2" },
  solve: { "--games": "20" },
  sweep: { "--games": "24" },
  tournament: { "--games": "24" },
  train: { "--games": "24" },
  tune: { "--tolerance": "0.1" },
};
/** These serve until they are stopped. test/table/ and test/run/queue.long.test.ts run them. */
const SERVERS = ["play", "worker"];

const LOG = { game: "scoundrel", seen: ["7D", "9S", "9C", "8S"], moves: ["7D", "9Sw"] };

function smallFlags(words: readonly string[]): Record<string, string> {
  const [command, subject] = words;
  const isOfRecords =
    command === "review" && !subject.endsWith(".ts") && !GAMES.some(({ name }) => name === subject);
  if (isOfRecords || words.includes("--check")) return {};
  if (words.includes("--maximize")) return { "--games": "2000" };
  const flags = { ...SMALL[command] };
  if (words.includes("--rollouts")) flags["--rollouts"] = "2";
  if (words.includes("--deals") || words.includes("--deal")) delete flags["--games"];
  // A pack needs its deals to pick from.
  if (words.includes("--pick")) return {};
  if (words.includes("deals")) flags["--pack"] = "2";
  return flags;
}

function withSmallSample(words: readonly string[]): string[] {
  const flags = smallFlags(words);
  const kept = words.filter((word, place) => !(word in flags) && !(words[place - 1] in flags));
  return [...kept, ...Object.entries(flags).flat()];
}

/** A folder with what a reader of the page already has. */
function folderFor(commands: readonly string[][]): string {
  const logs = Array.from({ length: 20 }, (_, number) => ({ ...LOG, player: `p${number}` }));
  const folder = scratch({
    "games.jsonl": logs.map((log) => JSON.stringify(log)).join("\n"),
    "reports/playtests/one.record.json": readText(ROOT, "test/stored/0.1.0/playtest.record.json"),
  });
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  const first = commands.find((words) => words.some((word) => word.includes("my-bot.ts")));
  if (first !== undefined && first[0] !== "new")
    cpSync(join(ROOT, "examples/starters", `${first[1]}.ts`), join(folder, "my-bot.ts"));
  return folder;
}

const EXAMPLES = PAGES.map((page) => ({
  page,
  commands: commandsOf(page, "sh").filter(([command]) => !SERVERS.includes(command)),
})).filter(({ commands }) => commands.length > 0);

test.for(EXAMPLES)("$page", async ({ commands }) => {
  const cwd = folderFor(commands);
  for (const words of commands) {
    const { status, stderr } = await cardlab(withSmallSample(words), { cwd });
    expect(status, `${words.join(" ")}: ${stderr}`).toBe(0);
  }
});
