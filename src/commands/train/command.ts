import { defineCommand } from "../define.js";
import { OPTIONS } from "./options.js";

export type { TrainResult } from "./findings.js";
export type { TrainOptions } from "./options.js";

/** Learns a value network by playing. The result has the bytes of the weights file as `weights`. */
export const train = defineCommand({
  name: "train",
  about: "learn a value network by playing, for these rules or against one bot",
  options: OPTIONS,
  examples: [
    "train scoundrel --rules flee=never --out no-flight",
    "train examples/tricks.ts --games 500k",
    "train scat --vs ./my-bot.ts",
  ],
  async run(options, host) {
    const training = await (await import("./analysis.js")).planTraining(options);
    const { presentTraining } = await import("./present.js");
    const { carryOut } = await import("../simulation/carry-out.js");
    const { result, ...outcome } = await carryOut(training, presentTraining, options, host);
    return { ...outcome, result: { ...result, weights: training.weights as Uint8Array }, json: result };
  },
});
