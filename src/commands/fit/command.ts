import { type Given, grouped, input } from "../../run/input/option.js";
import { ALLOW_CODE, IN_THREAD, QUEUE, SEED, WORKERS } from "../../run/options.js";
import { defineCommand } from "../define.js";
import { RULES } from "../options.js";

export type { FitResult, PlayerFit } from "./analysis.js";

const OPTIONS = {
  records: input<string | readonly string[]>(
    "<file>",
    "records that `cardlab play` saved, an app's logs, or folders of them",
    ["string", "object"],
  )
    .with({ repeats: "list" })
    .argument()
    .required(),
  rules: RULES.with({ about: "the switches for logs that do not set them" }),
  seed: SEED,
  ...grouped("Running", { workers: WORKERS, queue: QUEUE, inThread: IN_THREAD, allowCode: ALLOW_CODE }),
};

export type FitOptions = Given<typeof OPTIONS>;

/** Finds for each person in recorded games a bot that wins as often as they do. */
export const fit = defineCommand({
  name: "fit",
  about: "find a bot that wins as often as each person in recorded games, as a --player for tune",
  options: OPTIONS,
  examples: ["fit reports/playtests", "fit games.jsonl"],
  async run({ records, rules, ...options }, host) {
    const { readPeople } = await import("../people/people.js");
    const { withRun } = await import("../train/alone.js");
    const { fitPeople, refuses } = await import("./analysis.js");
    const { describeFit } = await import("./present.js");
    const read = await readPeople([records].flat(), { rules, allowCode: options.allowCode, refuses });
    const result = await host.attend((hooks) =>
      withRun(read.groups[0], { ...options, ...hooks }, (run) => fitPeople(run, read)),
    );
    return { result, text: describeFit(result, read.groups) };
  },
});
