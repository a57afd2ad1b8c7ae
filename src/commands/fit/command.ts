import type { Command } from "commander";
import { addExamples, jsonFlag } from "../../cli/flags.js";
import { print, printJson, warn } from "../../cli/output.js";
import { commandText } from "../../cli/shell.js";

export function register(program: Command): void {
  const command = program
    .command("fit")
    .description("estimate each person's skill from recorded games, as a --player for tune")
    .argument("<records...>", "records that `cardlab play` saved, or folders of them")
    .addOption(jsonFlag())
    .action(async (records: string[], flags: { json?: boolean }) => {
      const { fit: fitRecords } = await import("./index.js");
      const { describeFit } = await import("./present.js");
      const result = await fitRecords({ records });
      for (const note of result.notes) warn(note);
      if (flags.json) printJson(result);
      else print(await describeFit(result, commandText));
    });
  addExamples(command, "fit reports/playtests");
}
