import { commandText } from "../../report/shell.js";
import { type Given, input } from "../../run/input/option.js";
import { defineCommand } from "../shared/command.js";

const OPTIONS = {
  records: input<string | readonly string[]>(
    "<file>",
    "records that `cardlab play` saved, or folders of them",
    ["string", "object"],
  )
    .with({ repeats: "list" })
    .argument()
    .required(),
};

export type FitOptions = Given<typeof OPTIONS>;

/** Estimates the skill of each person in recorded games, from the moves that they made. */
export const fit = defineCommand({
  name: "fit",
  about: "estimate each person's skill from recorded games, as a --player for tune",
  options: OPTIONS,
  examples: ["fit reports/playtests"],
  async run({ records }, host) {
    const { readRecords } = await import("../../run/records.js");
    const { fitPlayers } = await import("./analysis.js");
    const { describeFit } = await import("./present.js");
    const result = await fitPlayers(readRecords([records].flat()));
    for (const note of result.notes) host.warn(note);
    return { result, text: await describeFit(result, commandText) };
  },
});
