import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { replay } from "../../src/commands/replay/command.js";
import { type SolveOptions, solve } from "../../src/commands/solve/command.js";
import { cardlab, ROOT, readCsv, readText, scratch } from "../support/cli.js";

const SOLVED = readCsv(ROOT, "test/games/scoundrel/solved.csv");

test("a file of deals gets the reference's best healths, and lines that win with them", async () => {
  const lost = SOLVED.filter((row) => row.best_health === "0");
  const reference = [...SOLVED.filter((row) => !lost.includes(row)).slice(0, 8), ...lost.slice(0, 3)];
  const cwd = scratch({ "mine.txt": reference.map(({ deal }) => deal).join("\n") });
  const result = await solve({
    deals: join(cwd, "mine.txt"),
    best: true,
    out: join(cwd, "run"),
    workers: 1,
  });
  expect(result).toMatchObject({ deals: 11, winnable: 8, undecided: 0, rate: 8 / 11 });

  expect(readText(cwd, "run/deals.csv")).toMatch(/^deal,winnable,moves,best_health\n/);
  const rows = readCsv(cwd, "run/deals.csv");
  expect(rows.map((row) => [row.deal, row.best_health])).toEqual(
    reference.map((row) => [row.deal, row.best_health]),
  );
  for (const { deal, moves, winnable, best_health } of rows) {
    const game = await replay({ source: "scoundrel", deal, moves });
    expect(String(game.won)).toBe(winnable);
    if (game.won) expect(game.health).toBe(Number(best_health));
  }
});

test("one deal is answered with its line, and the solver is said to see every card", async () => {
  // The nine blocks all of the nine, and so nothing is lost.
  const out = scratch();
  const { stdout } = await cardlab([
    "solve",
    "--deal",
    "9♠ 9d",
    "--short",
    "--best",
    "--out",
    out,
    "--workers",
    "1",
  ]);
  expect(stdout).toContain("can be won, with 20 health at best");
  expect(stdout).toContain("9D 9Sw");
  expect(stdout).toContain("sees every card");
  expect(JSON.parse(readText(out, "run.json")).passages[0].lines).toEqual(["A winning line: 9D 9Sw"]);
});

test("seeded deals are bench's, and their bytes do not depend on workers, chunks or a resume", async () => {
  const cwd = scratch();
  const run = (out: string, options: SolveOptions) =>
    solve({ seed: "same", rows: true, out: join(cwd, out), ...options });
  await run("whole", { games: 60, workers: 1 });
  await run("pieces", { games: 25, workers: 1, chunkSize: 7 });
  await run("pieces", { games: 60, workers: 2, chunkSize: 1, resume: true });
  for (const file of ["deals.csv", "summary.csv"])
    expect(readText(cwd, "pieces", file)).toBe(readText(cwd, "whole", file));

  await bench({
    game: "scoundrel",
    bots: ["random"],
    games: 60,
    seed: "same",
    record: true,
    out: join(cwd, "bench"),
    workers: 1,
  });
  const rows = readCsv(cwd, "whole/deals.csv");
  expect(rows.map(({ deal }) => deal)).toEqual(readCsv(cwd, "bench/games.csv").map(({ deal }) => deal));

  const shown = await replay({ source: join(cwd, "whole"), game: 3 });
  expect(shown.won).toBe(true);
  expect(shown.steps.map(({ move }: { move: string }) => move).join(" ")).toBe(rows[2].moves);
});

test("a seeded share has Wilson's interval, and no rows unless they are asked for", async () => {
  const out = scratch();
  // A deck of monsters worth 208 cannot be survived with no weapon and no potion.
  const reds = [..."23456789T"].flatMap((rank) => [`${rank}D`, `${rank}H`]).join("+");
  const result = await solve({ games: 10, rules: { remove: reds }, out, workers: 1 });
  expect(result).toMatchObject({ winnable: 0, unwinnable: 10, rate: 0, rateLow: 0 });
  expect(result.rateHigh).toBeCloseTo(0.2775328, 6);
  expect(result.solutions).toBeUndefined();
  expect(existsSync(join(out, "deals.csv"))).toBe(false);
});

test("a budget leaves deals undecided, never guessed, and the interval allows for either answer", async () => {
  const options = { games: 100, rows: true, rules: "health=15", workers: 1 };
  const exact = await solve(options);
  const hurried = await solve({ ...options, budget: 25 });
  expect(hurried.undecided).toBeGreaterThan(10);
  expect(hurried.winnable).toBeGreaterThan(10);
  for (const [index, { winnable }] of (hurried.solutions ?? []).entries())
    expect([exact.solutions?.[index].winnable, "undecided"]).toContain(winnable);
  expect(hurried.rateLow).toBeLessThan(hurried.winnable / 100);
  expect(hurried.rateHigh).toBeGreaterThanOrEqual(exact.rateHigh);
});

test("a best health that the budget left unproved is not given", async () => {
  const row = SOLVED.find(({ best_health }) => Number(best_health) > 10 && Number(best_health) < 20);
  const plain = await solve({ deal: row?.deal, workers: 1 });
  const result = await solve({ deal: row?.deal, best: true, budget: plain.nodes, workers: 1 });
  expect(result).toMatchObject({ bestUndecided: 1, solutions: [{ winnable: true, bestHealth: null }] });
});

test("an interrupted run reports the deals so far", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 0 && stop.abort();
  const result = await solve({ games: "1M", workers: 1, signal: stop.signal, onProgress });
  expect(result.partial).toBe(true);
  expect(result.deals).toBeLessThan(1_000_000);
  expect(result.winnable + result.unwinnable).toBe(result.deals);
});

test("a deals.csv that was edited is refused on a resume, not misread", async () => {
  const options = { deals: ["2D", "3D"], short: true, out: scratch(), workers: 1 };
  await solve(options);
  writeFileSync(join(options.out, "deals.csv"), readText(options.out, "deals.csv").replaceAll(",", ";"));
  await expect(solve({ ...options, resume: true })).rejects.toThrow("deals.csv was changed");
});

test.each([
  [{ games: 5, deal: "2D" }, "Give only one"],
  [{ deal: "2D" }, "add --short"],
  [{ deal: "KH", short: true }, "--deal: KH is not in the Scoundrel deck"],
  [{ game: "examples/dungeon.ts" }, /solve needs a one-player game whose kit has a `solver`/],
  [{ budget: 0 }, "--budget must be a whole number"],
])("%o is refused", async (options, message) => {
  await expect(solve(options)).rejects.toThrow(message);
});

test("fleeOrder=shuffled is bad input, and nothing is written", async () => {
  const cwd = scratch();
  await expect(solve({ rules: "fleeOrder=shuffled", out: join(cwd, "run") })).rejects.toThrow(
    "needs a fixed future",
  );
  expect(existsSync(join(cwd, "run"))).toBe(false);
});
