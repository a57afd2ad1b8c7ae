import { describe, expect, test, vi } from "vitest";
import { simulate } from "../../src/commands/simulation/simulate.js";
import { defineJob, loadJob } from "../../src/run/jobs/job.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import type { RunOptions } from "../../src/run/options.js";
import type { Chunk } from "../../src/run/plan.js";
import { readText, scratch } from "../support/cli.js";

const done: number[] = [];

/** Keeps the multiples of `step` among its game numbers. It takes the place of `transcribe`, since a job must be a file. */
const multiples = defineJob({
  name: "transcribe",
  async run({ plan, from, to }: Chunk<{ step: number }>) {
    const numbers = Array.from({ length: to - from }, (_, index) => from + index);
    done.push(...numbers);
    const data = numbers.filter((number) => number % plan.options.step === 0);
    return { data, rows: data.map((number) => ({ note: `=${number}`, number })) };
  },
  columns: () => ["number", "note"],
  merge: (earlier, later) => [...earlier, ...later],
});
vi.mock("../../src/run/jobs/transcribe.job.js", () => ({
  get job() {
    return multiples;
  },
}));

async function multiplesOfFour(games: number, options: RunOptions): Promise<number[]> {
  const game = await resolveGame("scat");
  const plan = multiples.plan({ game: game.spec, seed: "s", bots: [], tries: 1, options: { step: 4 } });
  const rows = { file: "rows.csv", columns: multiples.columns(plan) };
  const { result, writeFiles } = await simulate(
    {
      command: "multiples",
      game,
      bots: [],
      settings: {},
      files: [rows.file],
      execute: async (run) => ({ found: (await run.batch({ plan, label: "", games, unit: 1, rows })).data }),
    },
    () => ({ finding: "", text: "", tables: [], charts: [] }),
    { inThread: true, ...options },
  );
  await writeFiles();
  return result.found;
}

describe("a job's data", () => {
  test.for([1, 3, 50])("is merged in game order, from chunks of %i", async (chunkSize) => {
    expect(await multiplesOfFour(14, { chunkSize })).toEqual([0, 4, 8, 12]);
  });

  test("is kept in the checkpoint, as its rows are in their file", async () => {
    const out = scratch();
    await multiplesOfFour(6, { out });
    done.length = 0;
    expect(await multiplesOfFour(10, { out, resume: true })).toEqual([0, 4, 8]);
    expect(done).toEqual([6, 7, 8, 9]);
    expect(readText(out, "rows.csv")).toBe("number,note\n0,'=0\n4,'=4\n8,'=8\n");
  });
});

test.for(["../hash", "solve/../../run/hash", "a/b/c", ""])("%j cannot name a job", async (name) => {
  await expect(loadJob(name)).rejects.toThrow("there is no job");
});
