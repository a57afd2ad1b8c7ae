// Checks the chances that shipped weights give, over the rules that they cover, and writes to reports/calibration/.
//   node dist/scripts/calibration.js [--positions N] [--games N] [--workers N] [WEIGHTS...]
// By default it takes each evaluator's own weights. `--games` is for the opening chance of a mix that is won half the time.
import { parseArgs } from "node:util";
import { withRun } from "../src/commands/train/alone.js";
import { checkChances, checkOpenings } from "../src/commands/train/calibration/measure.js";
import { presentChecks } from "../src/commands/train/calibration/present.js";
import { findLearner } from "../src/commands/train/learners.js";
import { findPart } from "../src/core/kit/kit.js";
import { KITS } from "../src/games/index.js";
import { renderSvg } from "../src/report/render.js";
import { csvRowsOf } from "../src/report/table.js";
import { parseCount } from "../src/run/input/numbers.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { loadWeights } from "../src/run/load/weights.js";
import { WORKERS } from "../src/run/options.js";
import { packagePath } from "../src/run/package.js";
import { csvLines } from "../src/run/store/csv.js";
import { makeFolder } from "../src/run/store/make-folder.js";
import { writeFile } from "../src/run/store/write-file.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: "string", default: "10k" },
    games: { type: "string", default: "1000" },
    workers: { type: "string" },
  },
});
const positions = parseCount("--positions", values.positions);
const workers = WORKERS.read(values.workers, "--workers");
const evaluators = await Promise.all(KITS.map((kit) => findPart(kit, "evaluator")));
const names = positionals.length > 0 ? positionals : evaluators.flatMap((part) => part?.weights ?? []);
const folder = packagePath("reports", "calibration");
makeFolder(folder);

for (const name of names) {
  const weights = loadWeights(name);
  const game = await resolveGame(weights.header.game);
  const learner = await findLearner(game.spec, weights.header.network);
  const sample = { game, learner, seed: "published", positions, range: weights.header.range };
  const checks = await withRun(game, { workers }, async (run) => ({
    chances: await checkChances(run, sample, weights),
    openings: await checkOpenings(run, sample, weights, parseCount("--games", values.games)),
  }));
  const { lines, tables, charts } = presentChecks(name, game, checks);
  for (const table of tables) writeFile(`${folder}/${table.file}`, csvLines(csvRowsOf(table)));
  writeFile(`${folder}/${name}.svg`, await renderSvg(charts[0].spec));
  console.log(`${name}. ${lines.join(" ")}`);
}
