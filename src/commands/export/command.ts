import type { Command } from "commander";
import { addExamples, allowCodeFlag, jsonFlag } from "../../cli/flags.js";
import { print, printJson, warn } from "../../cli/output.js";
import { shellWord } from "../../cli/shell.js";
import type { ExportOptions } from "./index.js";

export function register(program: Command): void {
  const command = program
    .command("export")
    .description("write tuned levels as one ES module that a game can ship")
    .argument("<presets>", "a presets.json from `tune`, or a game's name for its shipped levels")
    .requiredOption("--out <dir>", "folder for the module, its types, a README and an example")
    .option("--force", "overwrite those files")
    .addOption(allowCodeFlag())
    .addOption(jsonFlag())
    .action(async (presets: string, flags: ExportOptions & { json?: boolean }) => {
      const { exportLevels } = await import("./index.js");
      const result = await exportLevels({ ...flags, presets });
      result.notes.forEach(warn);
      if (flags.json) return printJson(result);
      const [module, , example, readme] = result.files;
      print(
        `Wrote ${module} (${Math.ceil(result.bytes / 1000)} KB): ${result.game}, with the levels ${result.levels.join(", ")}.`,
      );
      print(`Read ${readme}, or try: node ${shellWord(example)}`);
    });
  addExamples(command, "export levels/presets.json --out my-game/ai", "export scat --out my-game/ai");
}
