import { join } from "node:path";
import { shellWord } from "../../report/shell.js";
import { defineCommand } from "../define.js";
import { OPTIONS } from "./options.js";

export type { ExportResult } from "./index.js";
export type { ExportOptions } from "./options.js";

/** Writes tuned levels as an ES module and as a plain script, with types, a README and examples. */
export const exportLevels = defineCommand({
  name: "export",
  about: "write tuned levels as a module and a plain script that an app can ship",
  options: OPTIONS,
  examples: [
    "export levels/presets.json --out my-game/ai",
    "export patient/presets.json hasty/presets.json --out my-game/ai",
    "export scat --rules starter=loser --out my-game/ai",
  ],
  async run(options, host) {
    const result = await (await import("./index.js")).writeModule(options, host);
    for (const note of result.notes) host.warn(note);
    const [example, readme] = ["example.mjs", "README.md"].map((name) => join(options.out, name));
    const lines = [
      `Wrote ${result.module} (${Math.ceil(result.bytes / 1000)} KB) and ${result.script}: ${result.game}, with the levels ${result.levels.join(", ")}.`,
      result.files.includes(example)
        ? `Read ${readme}, or try: node ${shellWord(example)}`
        : `Read ${readme}.`,
    ];
    const failure =
      options.rules !== undefined &&
      result.unreached.length > 0 &&
      `not reached under these rules: ${result.unreached.join(", ")}. The module holds each at the nearest setting found.`;
    return { result, text: lines.join("\n"), failure };
  },
});
