import type { Command } from "commander";
import { addExamples, jsonFlag } from "../flags.js";
import { print, printJson, warn } from "../output.js";
import { commandText } from "../shell.js";

export function register(program: Command): void {
  const command = program
    .command("fit")
    .description("estimate each person's skill from recorded games, as a --player for tune")
    .argument("<records...>", "records that `cardlab play` saved, or folders of them")
    .addOption(jsonFlag())
    .action(async (records: string[], flags: { json?: boolean }) => {
      const { fit: fitRecords } = await import("../../api/fit.js");
      const { describeFit } = await import("../../report/fit.js");
      const result = await fitRecords({ records });
      for (const note of result.notes) warn(note);
      if (flags.json) printJson(result);
      else print(await describeFit(result, commandText));
    });
  addExamples(command, "fit reports/playtests");
}
