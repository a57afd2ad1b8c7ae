import { defineCommand } from "../define.js";
import { DIRS, PAGE_OPTIONS } from "./options.js";

export const report = defineCommand({
  name: "report",
  about: "make one HTML page of runs and playtests, with charts and replays, that opens offline",
  options: { dirs: DIRS, ...PAGE_OPTIONS },
  examples: ["report reports/runs", "report first-run second-run reports/playtests --out study.html"],
  async run({ dirs, ...options }, host) {
    const { makeReport } = await import("../../report/html/write.js");
    const result = await makeReport(dirs, { ...options, onWarning: host.warn });
    return { result, text: result.file };
  },
});
