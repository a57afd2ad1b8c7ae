import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bench, grade, report, solve } from "../../src/index.js";
import { writeFile, writeFiles } from "../../src/run/store/write-file.js";
import { CLI, readText, scratch } from "../support/cli.js";

const HERE = { inThread: true };

function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readText(folder, name)]));
}

describe("a file is whole, or the command fails", () => {
  test.skipIf(process.platform === "win32").each([
    ["export scat --out . --force", 40, "ai.mjs"],
    ["new scat bot.ts", 0, "bot.ts"],
  ])("%s, with no room", (command, blocks, name) => {
    const before = name === "ai.mjs" ? { [name]: "old" } : {};
    const cwd = scratch(before);
    const script = `ulimit -f ${blocks}; exec "$0" "$1" ${command}`;
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI], {
      cwd,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining("the file would be too large")]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test("files that belong together are replaced together", () => {
    const folder = scratch({ a: "old", "b/inside": "" });
    const files = ["a", "b"].map((name) => ({ path: join(folder, name), content: "new" }));
    expect(() => writeFiles(files)).toThrow("it is a folder");
    expect([readdirSync(folder), readText(folder, "a")]).toEqual([["a", "b"], "old"]);
  });

  test.skipIf(process.platform === "win32")("a link stays a link, and a private file private", () => {
    const folder = scratch({ real: "old" });
    chmodSync(join(folder, "real"), 0o600);
    symlinkSync("real", join(folder, "link"));
    writeFile(join(folder, "link"), "new");
    expect([readText(folder, "real"), statSync(join(folder, "real")).mode & 0o777]).toEqual(["new", 0o600]);
  });
});

describe("a run whose rows were saved by another program", () => {
  async function edited(edit: (text: string) => string) {
    const out = scratch();
    await solve({ ...HERE, games: 20, rows: true, out });
    const text = edit(readText(out, "deals.csv"));
    writeFileSync(join(out, "deals.csv"), text);
    return { out, text, resume: () => solve({ ...HERE, games: 25, rows: true, out, resume: true }) };
  }

  test.each<[string, (text: string) => string]>([
    ["with CRLF and a byte order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["with a row of notes added", (text) => `${text}my note\n`],
    ["with a row deleted", (text) => text.replace(/\n.*/, "")],
  ])("%s is resumed to the right rows, and the saved file is kept", async (_, edit) => {
    const { out, text, resume } = await edited(edit);
    await resume();
    const fresh = scratch();
    await solve({ ...HERE, games: 25, rows: true, out: fresh });
    expect(readText(out, "deals.csv")).toBe(readText(fresh, "deals.csv"));
    expect(readText(out, "deals.csv.orig")).toBe(text);
  });

  test.each<[string, (text: string) => string]>([
    ["with a column added", (text) => text.replaceAll("\n", ",mine\n")],
    ["with its cells respelled", (text) => text.replaceAll("true", "TRUE")],
  ])("%s is refused, and nothing is touched", async (_, edit) => {
    const { out, resume } = await edited(edit);
    const before = contentsOf(out);
    await expect(resume()).rejects.toThrow("deals.csv was changed after it was written");
    expect(contentsOf(out)).toEqual(before);
  });
});

describe("a file that no run wrote as it stands", () => {
  const RUN = { ...HERE, game: "scat", bots: ["random"], games: 2 };

  test.each([{ resume: true }, { force: true }])("is kept aside after an edit, under %o", async (how) => {
    const out = scratch();
    await bench({ ...RUN, out });
    const written = contentsOf(out);
    for (const name of ["summary.csv", "win-rates.svg"]) appendFileSync(join(out, name), "my note");
    const warnings: string[] = [];
    await bench({ ...RUN, ...how, out, onWarning: (message) => warnings.push(message) });
    expect(readdirSync(out).filter((name) => name.includes(".orig"))).toHaveLength(2);
    for (const name of ["summary.csv", "win-rates.svg"])
      expect(readText(out, `${name}.orig`)).toBe(`${written[name]}my note`);
    expect(readText(out, "summary.csv")).toBe(written["summary.csv"]);
    expect(warnings.join()).toContain("summary.csv.orig");
  });

  test.each([{ resume: true }, { force: true }])(
    "is kept if an interrupted run had yet to write it, under %o",
    async (how) => {
      const out = scratch();
      await expect(bench({ ...RUN, out, signal: AbortSignal.abort() })).rejects.toThrow("interrupted");
      for (const name of ["summary.csv", "report.html"]) writeFileSync(join(out, name), "mine");
      await bench({ ...RUN, ...how, out });
      expect([readText(out, "summary.csv.orig"), readText(out, "report.html")]).toEqual(["mine", "mine"]);
    },
  );

  test("is kept if it appears while the run plays", async () => {
    const out = scratch();
    const names = ["summary.csv", "scores.png"];
    await bench({
      ...RUN,
      out,
      onProgress: () => names.map((name) => writeFileSync(join(out, name), "mine")),
    });
    expect([readText(out, "summary.csv.orig"), readText(out, "scores.png")]).toEqual(["mine", "mine"]);
  });

  test("is kept by --force if it is a file of rows with an edit, and only then", async () => {
    const options = { ...RUN, rows: true, out: scratch(), force: true };
    await bench(options);
    await bench({ ...options, seed: 2 });
    expect(readdirSync(options.out).join()).not.toContain(".orig");
    appendFileSync(join(options.out, "games.csv"), "my note");
    await bench(options);
    expect(readText(options.out, "games.csv.orig")).toContain("my note");
  });

  test("needs no copy if a run was killed before it noted its hash", async () => {
    const out = scratch();
    await bench({ ...RUN, out });
    writeFileSync(
      join(out, "run.json"),
      JSON.stringify({ ...JSON.parse(readText(out, "run.json")), hashes: {} }),
    );
    await bench({ ...RUN, out, resume: true });
    expect(readdirSync(out).join()).not.toContain(".orig");
  });

  test.each(["summary.csv", "games.csv", "scores.svg", "checkpoint.json", "run.json"])(
    "is kept aside by --force: %s",
    async (name) => {
      const out = scratch({ [name]: "mine" });
      await bench({ ...RUN, rows: true, out, force: true });
      expect(readText(out, `${name}.orig`)).toBe("mine");
    },
  );

  test("a checkpoint that cannot be read is not taken for a damaged one", async () => {
    const out = scratch();
    await bench({ ...RUN, out });
    const checkpoint = join(out, "checkpoint.json");
    rmSync(checkpoint);
    symlinkSync(scratch(), checkpoint);
    await expect(bench({ ...RUN, out, resume: true })).rejects.toThrow(/cannot read .*checkpoint\.json/);
    expect(existsSync(checkpoint)).toBe(true);
  });
});

describe("--force", () => {
  const SMALL = { ...HERE, games: 6, tries: 4, player: "greedy" };

  test("never replaces the command's own input, by any of its names", async () => {
    const out = scratch();
    await solve({ ...HERE, games: 3, rows: true, out });
    const link = join(scratch(), "link.csv");
    symlinkSync(join(out, "deals.csv"), link);
    const before = contentsOf(out);
    for (const deals of [join(out, "deals.csv"), link])
      await expect(grade({ ...HERE, deals, out, force: true })).rejects.toThrow("deals.csv is an input");
    expect(contentsOf(out)).toEqual(before);
    await expect(solve({ ...HERE, games: 2, out, force: true })).resolves.toMatchObject({ deals: 2 });
  });

  test.each([false, true])(
    "removes all that a run ever wrote (its run.json damaged: %s)",
    async (damaged) => {
      const out = scratch({ "notes.txt": "mine" });
      await grade({ ...SMALL, out, pick: "easy=1,medium=1,hard=1,brutal=1" });
      expect(readdirSync(out).join()).toContain("pack-");
      await grade({ ...SMALL, out, resume: true });
      if (damaged) appendFileSync(join(out, "run.json"), "}");
      await solve({ ...HERE, games: 2, out, force: true });
      expect(readdirSync(out).join()).not.toContain("pack");
      expect(existsSync(join(out, "notes.txt"))).toBe(true);
    },
  );
});

test("a report leaves out a damaged run and a damaged record, and names both", async () => {
  const folder = scratch({ "bad.record.json": "{" });
  for (const name of ["good", "cut"])
    await bench({ ...HERE, game: "scat", bots: ["random"], games: 2, out: join(folder, name) });
  truncateSync(join(folder, "cut/run.json"), 100);
  const warnings: string[] = [];
  const { file, findings } = await report({ dirs: [folder], onWarning: (message) => warnings.push(message) });
  expect(findings).toHaveLength(1);
  for (const text of [warnings.join(), readText(file)])
    expect(text).toMatch(/Left out: \S*run.json.*Left out: \S*bad.record.json/);
  await expect(report({ dirs: [join(folder, "cut")] })).rejects.toThrow("run.json is not valid JSON");
});
