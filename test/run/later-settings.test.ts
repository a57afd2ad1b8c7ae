// Release 0.1.0 had neither of the switches `overkill` and `starter`.
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bench } from "../../src/index.js";
import { withRelease } from "../release/support.js";
import { readText } from "../support/cli.js";

// Here `greedy` also gains a parameter.
vi.mock(import("../../strategies/scoundrel/greedy.js"), async (original) => {
  const { default: greedy } = await original();
  const later = { kind: "choice", options: [false, true], default: false, about: "from a later release" };
  return { default: { ...greedy, params: { ...greedy.params, later } } };
});

const RUN = {
  game: "scoundrel",
  bots: ["greedy"],
  games: 6,
  rows: true,
  seed: "release-bench",
  inThread: true,
};

test("a checkpoint outlives new switches and a new parameter, through several resumptions", async () => {
  const out = join(withRelease("0.1.0"), "runs/bench");
  for (const games of [12, 18]) {
    const done: number[] = [];
    await bench({ ...RUN, games, out, resume: true, onProgress: (progress) => done.push(progress.done) });
    expect(done[0]).toBe(games - 6);
  }
  expect(Object.keys(JSON.parse(readText(out, "checkpoint.json")).content.batches)).toHaveLength(1);
});

test("a run is not resumed with a new switch turned on", async () => {
  const out = join(withRelease("0.1.0"), "runs/bench");
  await expect(bench({ ...RUN, out, resume: true, rules: "overkill=true" })).rejects.toThrow(
    "its rules were overkill=false",
  );
});

test("a level is noted as made without a new switch that is on", async () => {
  const level = `${join(withRelease("0.1.0"), "runs/tune/presets.json")}#even`;
  const notesUnder = async (rules: string) =>
    (await bench({ game: "scat", bots: [level], games: 2, rules, inThread: true })).notes.join();
  expect(await notesUnder("")).not.toContain("different rules");
  expect(await notesUnder("starter=loser")).toContain("tuned for different rules (starter=alternate)");
});
