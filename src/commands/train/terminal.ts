// `train` stands outside the executors, so it has its own progress, Ctrl-C and printing.

import { INTERRUPTED, interruptibly } from "../../cli/exit.js";
import { inform, print, printJson } from "../../cli/output.js";
import { progressDisplay } from "../../cli/progress.js";
import { commandText } from "../../cli/shell.js";
import { commandLine, resumeCommand } from "../../cli/simulate.js";
import { printable } from "../../report/format.js";
import { newRunFolder } from "../../run/store/folder.js";
import { carryOutTraining } from "./index.js";
import { planTraining, rulesFlagOf, type TrainOptions } from "./plan.js";
import { presentTraining } from "./present.js";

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
