// Makes reports/scoundrel/ again: node dist/scripts/studies/scoundrel/main.js [WORKERS]
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { interruptibly, reportError } from "../../../src/cli/exit.js";
import { chart } from "../../../src/report/chart.js";
import { formatCount } from "../../../src/report/format.js";
import type { Chart } from "../../../src/report/presentation.js";
import { renderSvg } from "../../../src/report/render.js";
import { type Cell, csvLines } from "../../../src/run/csv.js";
import { type ResolvedGame, resolveGame } from "../../../src/run/load/resolve-game.js";
import { packagePath } from "../../../src/run/package.js";
import { Runs } from "../runs.js";
import { checkChances } from "./calibration.js";
import { ladderBars, rateMarks } from "./charts.js";
import { checkGrades } from "./grades.js";
import { type Study, writePage } from "./page.js";
import { measureLadders, measureSolver, type Rate } from "./rates.js";

const FOLDER = packagePath("reports", "scoundrel");
/** The runs' own tables and charts that the study shows. */
const COPIED = { "solve best": ["best-health"], grade: ["difficulty", "lost-rooms"] };

function ratesTable(setting: string, rates: readonly Rate[]): Cell[][] {
  return [
    [setting, "player", "games", "win_rate", "win_rate_low", "win_rate_high"],
    ...rates.map((rate) => [rate.setting, rate.player, rate.games, rate.value, rate.low, rate.high]),
  ];
}

function tablesOf({ ladder, houses, grades, chances }: Study): Record<string, Cell[][]> {
  return {
    "ladder.csv": ratesTable("rules", ladder),
    "house-rules.csv": ratesTable("rules", houses),
    "grades.csv": ratesTable("tier", grades.rates),
    "chances.csv": [
      ["from", "to", "moves", "mean_chance", "win_rate", "win_rate_low", "win_rate_high"],
      ...chances.map(({ from, to, moves, meanChance, won }) => [
        from,
        to,
        moves,
        meanChance,
        won.value,
        won.low,
        won.high,
      ]),
    ],
  };
}

function sampleLine(rates: readonly Rate[]): string {
  const games = rates.map((rate) => rate.games);
  return `${formatCount(Math.min(...games))} to ${formatCount(Math.max(...games))} games for each figure`;
}

function chartsOf({ ladder, houses, grades }: Study, game: ResolvedGame): Chart[] {
  const houseLines = [
    "Each row changes one switch. The bots' weights were trained for the default rules.",
    sampleLine(houses),
  ];
  const gradeLines = [`${formatCount(grades.graded.winnable)} winnable deals`, sampleLine(grades.rates)];
  return [
    chart(
      "ladder",
      { game, topic: "from random play to perfect knowledge", lines: [sampleLine(ladder)] },
      ladderBars(ladder),
    ),
    chart("house-rules", { game, topic: "what house rules do", lines: houseLines }, rateMarks(houses)),
    chart(
      "grades",
      { game, topic: "win rates in the tiers that casual made", lines: gradeLines },
      rateMarks(grades.rates),
    ),
  ];
}

async function publish(study: Study, runs: Runs, game: ResolvedGame): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const write = (file: string, text: string): void => writeFileSync(join(FOLDER, file), text);
  for (const [file, rows] of Object.entries(tablesOf(study))) write(file, csvLines(rows));
  for (const { name, spec } of chartsOf(study, game)) {
    write(`${name}.vl.json`, `${JSON.stringify(spec, null, 1)}\n`);
    write(`${name}.svg`, await renderSvg(spec));
  }
  for (const [run, names] of Object.entries(COPIED)) {
    for (const file of names.flatMap((name) => [`${name}.csv`, `${name}.vl.json`, `${name}.svg`]))
      copyFileSync(join(runs.folder(run), file), join(FOLDER, file));
  }
  write("README.md", writePage(study));
}

try {
  await interruptibly(async (signal) => {
    const runs = new Runs("scoundrel", { workers: process.argv[2], signal });
    const game = await resolveGame("scoundrel");
    const solved = await measureSolver(runs);
    const grades = await checkGrades(runs);
    const ladders = await measureLadders(runs, solved);
    await publish(
      { solved, grades, ...ladders, chances: await checkChances(runs, game.spec, signal) },
      runs,
      game,
    );
    console.log(`Wrote ${FOLDER}`);
  });
} catch (error) {
  process.exitCode = reportError(error);
}
