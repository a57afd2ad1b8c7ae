// `train` stands outside the executors, so it has its own progress, Ctrl-C and printing.
import { planTraining, rulesFlagOf, type TrainOptions } from "../analysis/train/plan.js";
import { carryOutTraining } from "../api/train.js";
import { printable } from "../report/format.js";
import { presentTraining } from "../report/train.js";
import { newRunFolder } from "../run/store/folder.js";
import { INTERRUPTED, interruptibly } from "./exit.js";
import { inform, print, printJson } from "./output.js";
import { progressDisplay } from "./progress.js";
import { commandText } from "./shell.js";
import { commandLine, resumeCommand } from "./simulate.js";

export async function trainCommand(flags: TrainOptions & { readonly json?: boolean }): Promise<void> {
  const plan = await planTraining(flags);
  const { game } = plan;
  const out = flags.out ?? newRunFolder("train", game.spec.name);
  const { stop, onProgress } = progressDisplay();
  const { result } = await interruptibly((signal) =>
    carryOutTraining(plan, { ...flags, out, signal, onProgress }, commandLine()),
  ).finally(stop);

  if (flags.json) printJson(result);
  else {
    const bench = commandText(["bench", game.spec.name, `${result.bot}:weights=${result.weightsFile}`]);
    print(presentTraining(result, game).text);
    print(
      `\nTrained in ${result.seconds.toFixed(1)} s. Weights, learning curve and chart: ${printable(out)}`,
    );
    print(`Measure them on fresh deals: ${printable(bench)}${rulesFlagOf(game)}`);
  }
  if (!result.partial) return;
  inform(`Interrupted, so these weights are not fully trained. Resume with: ${resumeCommand(out)}`);
  process.exitCode = INTERRUPTED;
}
