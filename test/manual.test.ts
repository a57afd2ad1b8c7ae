import { spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "shell-quote";
import { describe, expect, test } from "vitest";
import { optionsPage } from "../scripts/options-page.js";
import { buildProgram } from "../src/cli/program.js";
import { GAMES } from "../src/games/index.js";
import { finishOf, ROOT, readText, scratch } from "./support/cli.js";

const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const PAGES = ["README.md", ...MANUAL];
const REPORTS = ["reports/checks.md", "reports/scoundrel/README.md", "reports/duels/README.md"];

/** The flags that make a command quick. They replace any that the page gives. */
const QUICK: Record<string, Record<string, string>> = {
  advise: { "--rollouts": "2" },
  balance: { "--games": "100", "--adapt-budget": "0" },
  bench: { "--games": "20" },
  calendar: { "--days": "2", "--tolerance": "0.1" },
  compare: { "--games": "20" },
  grade: { "--games": "20", "--tries": "10" },
  guide: { "--games": "20", "--budget": "100" },
  review: { "--games": "2", "--prove": "0" },
  solve: { "--games": "20" },
  sweep: { "--games": "20" },
  tournament: { "--games": "20" },
  train: { "--games": "20" },
  tune: { "--tolerance": "0.1" },
};
/** These serve until they are stopped. test/table/ and test/run/queue.test.ts run them. */
const SERVERS = ["play", "worker"];

const LOG = { game: "scoundrel", seen: ["7D", "9S", "9C", "8S"], moves: ["7D", "9Sw"] };

/** The words of each command in the page's code blocks of one language, or of any. */
function commandsOf(page: string, language = ""): string[][] {
  const blocks = readText(ROOT, page).match(/^```.*?^```/gms) ?? [];
  const code = blocks.filter((block) => block.startsWith(`\`\`\`${language}`)).join("\n");
  const lines = code.replaceAll("\\\n", " ").match(/(?<=^(npx )?cardlab )(?!--help).*/gm) ?? [];
  // A `#` inside a word starts no comment in a shell, but does for this parser.
  return lines.map((line) =>
    parse(line.replace(/(?<=\S)#/g, "\\#"))
      .map((word) => (typeof word === "object" && "pattern" in word ? word.pattern : word))
      .filter((word) => typeof word === "string"),
  );
}

function quickened(words: readonly string[]): string[] {
  const [command, game] = words;
  const flags = { ...QUICK[command] };
  const isOfRecords = command === "review" && !GAMES.some(({ name }) => name === game);
  if (isOfRecords) return [...words];
  if (command === "advise" && !words.includes("--rollouts")) return [...words];
  if (words.includes("--deals") || words.includes("--deal")) delete flags["--games"];
  if (words.includes("deals")) flags["--pack"] = "2";
  const changed = words.includes("--maximize") ? { "--games": "2000" } : flags;
  const kept = words.filter(
    (word, place) => word !== "--adapt" && !(word in changed) && !(words[place - 1] in changed),
  );
  const isLong = game?.startsWith("golf") && command in QUICK && command !== "advise";
  return [...kept, ...Object.entries(changed).flat(), ...(isLong ? ["--rules", "rounds=1"] : [])];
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

function anchorsOf(path: string): string[] {
  const headings = readText(path).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each([...PAGES, ...REPORTS])("%s", (page) => {
  const text = readText(ROOT, page);

  test("links to pages and headings that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const path = file === "" ? join(ROOT, page) : join(ROOT, dirname(page), file);
      return !existsSync(path) || (anchor !== "" && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test("gives commands that the command line takes", () => {
    const refused = commandsOf(page).filter((words) => {
      const program = buildProgram();
      for (const command of program.commands) command.action(() => undefined);
      try {
        return !program.parse(words, { from: "user" });
      } catch {
        return true;
      }
    });
    expect(refused).toEqual([]);
  });
});

test("the commands of each page run in order, with small counts", async () => {
  const runs = PAGES.flatMap((page) => {
    const commands = commandsOf(page, "sh").filter(([command]) => !SERVERS.includes(command));
    const cwd = folderFor(commands);
    return commands.map(quickened).map((words) => {
      const inThread = words[0] in QUICK ? ["--in-thread"] : [];
      return { page, cwd, words: [...words, ...inThread] };
    });
  });
  const file = join(scratch(), "errors.json");
  const child = spawn(process.execPath, [join(ROOT, "test/support/run-commands.mjs"), file]);
  child.stdin.end(JSON.stringify(runs));
  expect(await finishOf(child)).toMatchObject({ status: 0 });
  const errors: (string | null)[] = JSON.parse(readText(file));
  expect(errors.length).toBeGreaterThan(PAGES.length);
  expect(
    runs.flatMap(({ page, words }, place) =>
      errors[place] === null ? [] : [`${page}: ${words.join(" ")}: ${errors[place]}`],
    ),
  ).toEqual([]);
}, 900_000);

test("the page of rules has every switch", () => {
  const switches = GAMES.flatMap((game) => Object.keys(game.switches));
  expect(switches.filter((name) => !readText(ROOT, "docs/rules.md").includes(`\`${name}\``))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(MANUAL.filter((page) => !readText(ROOT, "README.md").includes(`(${page})`))).toEqual([]);
});

test("the page of options is what `npm run manual` makes from the declarations", () => {
  expect(readText(ROOT, "docs/options.md")).toBe(optionsPage());
});
