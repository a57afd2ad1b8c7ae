import { text, toggle } from "../../run/input/option.js";
import { defineCommand } from "../define.js";

export const report = defineCommand({
  name: "report",
  about: "make one HTML page of runs and playtests, with charts and replays, that opens offline",
  options: {
    dirs: text(
      "<dir>",
      "files of logs, folders of runs, playtest records or logs, or folders that hold such folders",
    )
      .list()
      .argument()
      .required(),
    out: text("<path>", "a folder or an .html file").usually("the folder given, or the current one"),
    force: toggle("replace a file that is not an earlier report"),
    rules: text("<k=v,...>", "the switches for logs that do not set them").with({ repeats: "joined" }),
  },
  examples: ["report reports/runs", "report first-run second-run reports/playtests --out study.html"],
  async run({ dirs, ...options }, host) {
    const { makeReport } = await import("../../report/html/write.js");
    const result = await makeReport(dirs, { ...options, onWarning: host.warn });
    return { result, text: result.file };
  },
});
