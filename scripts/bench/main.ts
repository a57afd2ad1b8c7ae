// `npm run bench`: measures every row of rows/, and prints a Markdown table. docs/performance.md has the method.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { Command } from "commander";
import { InputError, messageOf } from "../../src/core/errors.js";
import { ownProcess } from "../../src/run/executors/v8-flags.js";
import { parseCount } from "../../src/run/input/numbers.js";
import type { Figure, Row, Settings } from "./row.js";

// The rows are measured as the command line runs them.
ownProcess();

const HEADLINE = "engine.js";
const COLUMNS = ["measure", "median", "range", "target", "met", "from"];

async function allRows(): Promise<Row[]> {
  const files = readdirSync(new URL("rows", import.meta.url)).filter((file) => file.endsWith(".js"));
  const rows: Row[] = [];
  for (const file of new Set([HEADLINE, ...files.sort()]))
    rows.push(...(await import(`./rows/${file}`)).rows);
  return rows;
}

function select(rows: readonly Row[], words: readonly string[]): readonly Row[] {
  const unknown = words.find((word) => !rows.some(({ name }) => name.includes(word)));
  if (unknown !== undefined) {
    throw new InputError(
      `no row has "${unknown}" in its name. The rows are: ${rows.map(({ name }) => name).join(", ")}.`,
    );
  }
  return words.length === 0 ? rows : rows.filter(({ name }) => words.some((word) => name.includes(word)));
}

function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

function cellsOf(figure: Figure): string[] {
  const { what, value, range, format, atLeast, atMost, detail } = figure;
  const target =
    [atLeast && `at least ${format(atLeast)}`, atMost && `at most ${format(atMost)}`].find(Boolean) || "";
  const verdict = isMet(figure) ? "yes" : "NO";
  return [what, format(value), range?.map(format).join(" to ") ?? "", target, target && verdict, detail];
}

function printLine(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

async function measure(rows: readonly Row[], settings: Settings): Promise<void> {
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`;
  console.log(
    `Node ${process.version} on ${machine}, timed by ${settings.cpu ? "CPU time" : "the clock"}.\n`,
  );
  printLine(COLUMNS);
  printLine(COLUMNS.map(() => "---"));
  for (const row of rows) {
    try {
      const figures = await row.measure(settings);
      for (const figure of figures) printLine(cellsOf(figure));
      if (!figures.every(isMet)) process.exitCode = 1;
    } catch (error) {
      printLine([row.name, "", "", "", "NO", `failed: ${messageOf(error).split("\n")[0]}`]);
      process.exitCode = 1;
    }
  }
}

const program = new Command("npm run bench --")
  .description("Measures speed and memory. The exit status is 1 if a target is missed.")
  .argument("[words...]", "run only the rows whose names hold one of these")
  .option("--list", "name the rows, and run none")
  .option("--repeats <n>", "repeats of each timing (default: 3 or 5, by row)")
  .option("--cpu", "time by CPU used, which is steadier on a busy machine")
  .parse();

try {
  const { list, repeats, cpu = false } = program.opts();
  const rows = select(await allRows(), program.args);
  if (list) console.log(rows.map(({ name }) => name).join("\n"));
  else await measure(rows, { cpu, repeats: repeats && parseCount("--repeats", repeats) });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
