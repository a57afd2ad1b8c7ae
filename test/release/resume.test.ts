// Runs of release 0.1.0 that were stopped with SIGINT.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cardlab, readText } from "../support/cli.js";
import { sha256 } from "./names.js";
import { hashesOf, type PinnedRun, pinned, withRelease } from "./support.js";

describe.for(pinned<(PinnedRun & { rows: string })[]>("interrupted.json"))(
  "$name",
  ({ name, command, rows, hashes }) => {
    const folder = `interrupted/${name}`;
    const resume = (cwd: string) => cardlab(`${command} --out ${folder} --resume`, { cwd });

    test("is resumed to the release's bytes", async () => {
      const cwd = withRelease();
      expect(await resume(cwd)).toMatchObject({ status: 0, stderr: "" });
      expect(hashesOf(cwd, folder)).toMatchObject(hashes);
    });

    test("goes on from its checkpoint", async () => {
      // A changed digit marks the second row. A run that started again would write the true one.
      const cwd = withRelease();
      const lines = readText(cwd, folder, rows).split("\n");
      const original = lines[2];
      const marked = original.replace(/\d(?=\D*$)/, (digit) => (digit === "2" ? "3" : "2"));
      expect(marked).not.toBe(original);
      lines[2] = marked;
      writeFileSync(join(cwd, folder, rows), lines.join("\n"));
      expect((await resume(cwd)).status).toBe(0);
      const finished = readText(cwd, folder, rows).split("\n");
      expect(finished[2]).toBe(marked);
      finished[2] = original;
      expect(sha256(finished.join("\n"))).toBe(hashes[rows]);
    });
  },
);
