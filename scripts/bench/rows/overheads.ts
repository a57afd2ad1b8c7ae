import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../../../src/run/package.js";
import { ratioRow, type Work } from "../ratio.js";
import type { Row } from "../row.js";
import { benchWork, inScratchFolder } from "../works.js";

const SIZING = { firstSize: 100_000, seconds: 2 };
const bundled = benchWork("scat", "greedy", SIZING);

function withFolder(workIn: (folder: string) => Promise<Work>): Work {
  return {
    ...bundled,
    run: (...given) => inScratchFolder(async (folder) => (await workIn(folder)).run(...given)),
  };
}

export const rows: Row[] = [
  ratioRow({
    name: "strategy-file",
    what: "scat greedy copied to a file, of the bundled bot",
    work: withFolder(async (folder) => {
      const copy = join(folder, "my-greedy.ts");
      await copyFile(packagePath("strategies/scat/greedy.ts"), copy);
      return benchWork("scat", copy, SIZING);
    }),
    against: bundled,
    atLeast: 0.9,
    repeats: 5,
  }),
  ratioRow({
    name: "checkpoints",
    what: "scat greedy with checkpoints, of a run without",
    work: withFolder(async (out) => benchWork("scat", "greedy", { ...SIZING, out })),
    against: bundled,
    atLeast: 0.97,
    repeats: 5,
  }),
];
