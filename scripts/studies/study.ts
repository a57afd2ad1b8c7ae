// A study is a page under reports/, whose every figure comes from its runs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { interruptibly, reportError } from "../../src/cli/exit.js";
import { ownProcess } from "../../src/run/executors/v8-flags.js";
import { loadEvaluator } from "../../src/run/load/evaluator.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { packagePath } from "../../src/run/package.js";
import { writeOutput } from "../../src/run/store/write-file.js";
import { Runs, SEED } from "./runs.js";

export interface Section {
  /** What it found, for the top of the page. */
  readonly lessons: readonly string[];
  /** Paragraphs, tables and pictures, in Markdown. */
  readonly blocks: readonly string[];
}

export function lessonList(sections: readonly Section[]): string {
  return sections.flatMap(({ lessons }) => lessons.map((lesson) => `- ${lesson}`)).join("\n");
}

export async function methodBlocks(study: string, games: readonly string[]): Promise<string[]> {
  const weights: string[] = [];
  for (const game of games)
    weights.push(`\`${(await loadEvaluator((await resolveGame(game)).spec)).weights?.name}\``);
  return [
    "## How this was made",
    `Every player here is a bot, and none was fitted to people's games. The expert's weights are ${new Intl.ListFormat("en-GB").format(weights)}. Intervals are 95%. The seed is \`${SEED}\`, on which no bot was trained or tuned. To make this folder again, in a built clone:`,
    `\`\`\`console\nnode dist/scripts/studies/${study}/main.js\n\`\`\``,
    "It goes on from where it was stopped. A number after it sets the workers, and a second number multiplies the samples.",
  ];
}

/** Replaces `reports/NAME` with the page and its files. */
export async function makeStudy(name: string, write: (runs: Runs) => Promise<string[]>): Promise<void> {
  const [workers, scale = "1"] = process.argv.slice(2);
  const folder = packagePath("reports", name);
  ownProcess();
  try {
    await interruptibly(async (signal) => {
      const runs = new Runs(name, { workers, signal }, Number(scale));
      runs.files.set("README.md", `${(await write(runs)).join("\n\n")}\n`);
      rmSync(folder, { recursive: true, force: true });
      const files = [...runs.files].map(([file, content]) => ({ path: join(folder, file), content }));
      writeOutput(folder, files, "Run it in a clone that you may write to.");
      console.log(`Wrote ${folder}`);
    });
  } catch (error) {
    process.exitCode = reportError(error);
  }
}
