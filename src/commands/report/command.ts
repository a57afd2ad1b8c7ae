import type { Command } from "commander";
import { addExamples, jsonFlag } from "../../cli/flags.js";
import { print, printJson, warn } from "../../cli/output.js";

export function register(program: Command): void {
  const command = program
    .command("report")
    .description("make one HTML page of runs and playtests, with charts and replays, that opens offline")
    .argument("<dirs...>", "folders of runs or playtest records, or folders that hold such folders")
    .option("--out <path>", "a folder or an .html file (default: the folder given, or the current one)")
    .option("--force", "replace a file that is not an earlier report")
    .addOption(jsonFlag())
    .action(async (paths: string[], flags: { out?: string; force?: boolean; json?: boolean }) => {
      const { writeReport } = await import("../../report/html/write.js");
      const report = writeReport(paths, { ...flags, onWarning: warn });
      if (flags.json) printJson(report);
      else print(report.file);
    });
  addExamples(
    command,
    "report reports/runs",
    "report first-run second-run reports/playtests --out study.html",
  );
}
