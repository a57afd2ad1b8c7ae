import { spawnSync } from "node:child_process";
import { entryPath } from "../../../src/run/package.js";
import { type Row, rounded, times } from "../row.js";
import { inScratchFolder } from "../works.js";

const PEAK = new URL("../peak.js", import.meta.url).href;
const MEGABYTES_A_KIBIBYTE = 1024 / 1e6;

const megabytes = (value: number): string => `${rounded(value)} MB`;

/** The peak resident memory of the whole command, charts and both workers included. */
function peakOf(games: string, flags: readonly string[]): Promise<number> {
  return inScratchFolder(async (out) => {
    const command = [
      "bench",
      "scoundrel",
      "random",
      "--games",
      games,
      "--workers",
      "2",
      "--out",
      out,
      ...flags,
    ];
    const { status, output } = spawnSync(process.execPath, ["--import", PEAK, entryPath("cli"), ...command], {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`cardlab ${command.join(" ")} failed: ${output[2]}`);
    return Number(output[3]) * MEGABYTES_A_KIBIBYTE;
  });
}

function memoryRow(name: string, flags: readonly string[]): Row {
  return {
    name,
    async measure() {
      const [small, large] = [await peakOf("1M", flags), await peakOf("10M", flags)];
      const what = ["peak memory", ...flags].join(" with ");
      const detail = `${megabytes(large)} against ${megabytes(small)}`;
      return [
        { what: `${what}, 10M games against 1M`, value: large / small, format: times, atMost: 1.2, detail },
        { what: `${what}, 10M games`, value: large, format: megabytes, atMost: 400, detail: "" },
      ];
    },
  };
}

export const rows: Row[] = [memoryRow("peak-rss", []), memoryRow("peak-rss-rows", ["--rows"])];
