import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardlab, readText, scratch } from "../support/cli.js";

test("a run's files go to a new folder, and its charts name the game, the rules and the sample", async () => {
  const cwd = scratch();
  const { stdout, stderr } = await cardlab(
    "bench scat --games 1,000 --rules lives=2,players=3 --vs greedy --vs random --workers 1 --png",
    { cwd },
  );
  const [name] = readdirSync(join(cwd, "reports/runs"));
  const folder = join(cwd, "reports/runs", name);
  expect(stdout).toContain(name);
  expect(stdout + stderr).not.toContain("\x1b");
  expect(JSON.parse(readText(folder, "run.json"))).toMatchObject({
    command: "bench",
    seed: "cardlab",
    rules: { lives: 2 },
    status: "finished",
  });
  for (const chart of ["win-rates", "scores"]) {
    for (const words of ["Scat", "lives=2", "against greedy and random", "1,002 matches"])
      expect(readText(folder, `${chart}.svg`)).toContain(words);
    expect(JSON.parse(readText(folder, `${chart}.vl.json`)).$schema).toContain("vega-lite");
    expect(readFileSync(join(folder, `${chart}.png`)).toString("latin1", 1, 4)).toBe("PNG");
  }
});

test.each([
  ["bench golf4 --rules jokers=1 --rules jokers=2", "given twice"],
  ["bench scat --vs greedy --vs random", "--vs is given 2 times, but scat has 2 players here"],
  ["bench scat --out file/run", "cannot write to file/run"],
  ["bench scat --gmes 5", "Did you mean --games?"],
  ["bnch scat", "Did you mean bench?"],
  ["score golf4 5C 5D 9H", "4 cards"],
  ["score scat 5C 5C 9H", "5C appears twice"],
  ["list poker", "unknown game"],
])("`%s` is bad input, refused before any work", async (command, message) => {
  const cwd = scratch({ file: "" });
  const { status, stdout, stderr } = await cardlab(command, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  expect(existsSync(join(cwd, "reports"))).toBe(false);
});
