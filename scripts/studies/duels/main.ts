// Makes reports/duels/ again: node dist/scripts/studies/duels/main.js [WORKERS]
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { interruptibly, reportError } from "../../../src/cli/exit.js";
import { packagePath } from "../../../src/run/package.js";
import { Runs } from "../runs.js";
import {
  climbLadder,
  DUELS,
  measureSavings,
  measureSeats,
  stepCapacity,
  sweepGreedy,
  sweepMemory,
} from "./measure.js";
import { type Study, writePage } from "./page.js";

const FOLDER = packagePath("reports", "duels");

async function measure(runs: Runs): Promise<Study> {
  const greedy: Study["greedy"][number][] = [];
  const ladders: Study["ladders"][number][] = [];
  for (const game of DUELS) greedy.push(await sweepGreedy(runs, game));
  const memory = await sweepMemory(runs);
  const steps = await stepCapacity(runs);
  const savings = await measureSavings(runs);
  const seats = await measureSeats(runs);
  for (const swept of greedy) ladders.push(await climbLadder(runs, swept));
  return { greedy, memory, steps, ladders, seats, savings };
}

try {
  await interruptibly(async (signal) => {
    const runs = new Runs("duels", { workers: process.argv[2], signal });
    const study = await measure(runs);
    mkdirSync(FOLDER, { recursive: true });
    const page = writePage(study, (run, file) => {
      const name = `${run}-${file}`;
      copyFileSync(join(runs.folder(run), file), join(FOLDER, name));
      return name;
    });
    writeFileSync(join(FOLDER, "README.md"), page);
    console.log(`Wrote ${FOLDER}`);
  });
} catch (error) {
  process.exitCode = reportError(error);
}
