import { shellWord } from "../../report/shell.js";
import { defineCommand } from "../declaration/command.js";
import { OPTIONS } from "./options.js";

export type { ExportResult } from "./index.js";
export type { ExportOptions } from "./options.js";

/** Writes tuned levels as one ES module, with its types, a README and examples. */
export const exportLevels = defineCommand({
  name: "export",
  about: "write tuned levels as one ES module that a game can ship",
  options: OPTIONS,
  examples: [
    "export levels/presets.json --out my-game/ai",
    "export scat --rules starter=loser --out my-game/ai",
  ],
  async run(options, host) {
    const result = await (await import("./index.js")).writeModule(options, host);
    for (const note of result.notes) host.warn(note);
    const [module, , example, readme] = result.files;
    const lines = [
      `Wrote ${module} (${Math.ceil(result.bytes / 1000)} KB): ${result.game}, with the levels ${result.levels.join(", ")}.`,
      `Read ${readme}, or try: node ${shellWord(example)}`,
    ];
    return { result, text: lines.join("\n") };
  },
});
