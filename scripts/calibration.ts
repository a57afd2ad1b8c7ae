// Checks the chances that shipped weights give, and writes each table and chart to reports/calibration/.
//   node dist/scripts/calibration.js [--fit] [--positions N] [--fit-positions N] [--workers N] [WEIGHTS...]
// With --fit it first fits the calibration that lies beside the weights. By default it takes each evaluator's own.
import { parseArgs } from "node:util";
import { calibrationOf } from "../src/ai/calibration.js";
import { withRun } from "../src/commands/train/alone.js";
import { calibrateWeights, checkChances } from "../src/commands/train/calibration/measure.js";
import { chancesChart, chancesTable, describeChances } from "../src/commands/train/calibration/present.js";
import { findPart } from "../src/core/kit/kit.js";
import { KITS } from "../src/games/index.js";
import { renderSvg } from "../src/report/render.js";
import { csvLines } from "../src/run/csv.js";
import { parseCount } from "../src/run/input/numbers.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { CALIBRATION_ENDING, CALIBRATION_FORMAT, findWeights, loadWeights } from "../src/run/load/weights.js";
import { packagePath } from "../src/run/package.js";
import { makeFolder } from "../src/run/store/make-folder.js";
import { writeFile } from "../src/run/store/write-file.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fit: { type: "boolean" },
    positions: { type: "string", default: "10k" },
    "fit-positions": { type: "string" },
    workers: { type: "string" },
  },
});
const positions = parseCount("--positions", values.positions);
const fitted = parseCount("--fit-positions", values["fit-positions"] ?? positions);
const evaluators = await Promise.all(KITS.map((kit) => findPart(kit, "evaluator")));
const names = positionals.length > 0 ? positionals : evaluators.flatMap((part) => part?.weights ?? []);
const folder = packagePath("reports", "calibration");
makeFolder(folder);

for (const name of names) {
  const spec = findWeights(name);
  if (spec.name !== name) throw new Error(`${name} is not the name of shipped weights.`);
  let weights = loadWeights(spec);
  const game = await resolveGame(weights.header.game);
  const sample = { game: game.spec, seed: "shipped", positions };
  const tenths = await withRun(game, { workers: values.workers }, async (run) => {
    if (values.fit) {
      weights = await calibrateWeights(run, { ...sample, positions: fitted }, weights);
      const beside = {
        format: CALIBRATION_FORMAT,
        weights: spec.hash,
        positions: fitted,
        calibration: calibrationOf(weights),
      };
      writeFile(packagePath("weights", name + CALIBRATION_ENDING), `${JSON.stringify(beside)}\n`);
    }
    return checkChances(run, sample, weights);
  });
  const { file, columns, rows } = chancesTable(`${name}.csv`, tenths);
  writeFile(`${folder}/${file}`, csvLines([columns, ...rows]));
  writeFile(
    `${folder}/${name}.svg`,
    await renderSvg(chancesChart(name, `are the chances of ${name} true?`, game, tenths).spec),
  );
  console.log(`${name}. ${describeChances(tenths)}`);
}
