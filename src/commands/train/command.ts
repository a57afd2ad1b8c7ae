import { defineCommand } from "../shared/command.js";
import { OPTIONS } from "./options.js";

/** Learns a value network by self-play. With `out` it writes the weights, checkpoints and the learning curve. */
export const train = defineCommand({
  name: "train",
  about: "learn a value network by self-play, for these rules",
  options: OPTIONS,
  examples: [
    "train scoundrel --rules flee=never --out no-flight",
    "train golf4 --rules jokers=0 --games 50k",
  ],
  run: async (options, host) => (await import("./index.js")).trainFor(options, host),
});
