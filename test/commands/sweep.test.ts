import { describe, expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { readAxes } from "../../src/commands/sweep/axes.js";
import { sweep } from "../../src/commands/sweep/command.js";
import { choice, integer, real } from "../../src/core/settings.js";
import { cardlabJson, readCsv, readText, scratch } from "../support/cli.js";
import { abortAfterGames, SHORT_MATCH } from "./comparisons.js";

describe("--over", () => {
  const params = {
    size: integer({ min: -5, max: 5000, or: "all", default: 1, about: "" }),
    risk: real({ min: 0, max: 1, default: 0, about: "" }),
  };
  const switches = {
    wear: choice({ options: ["strict", "loose"], default: "strict", about: "" }),
    size: params.size,
  };

  test.each([
    ["size=3, 1,2", [3, 1, 2]],
    ["size=-2..1,all", [-2, -1, 0, 1, "all"]],
    ["size=10..1:4", [10, 6, 2]],
    ["risk=0..0.3:0.1", [0, 0.1, 0.2, 0.3]],
    ["risk=0..1", [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]],
    ["wear", ["strict", "loose"]],
    [{ size: [1, "3..4"] }, [1, 3, 4]],
  ])("reads %j", (over, values) => {
    expect(readAxes(over, params, switches)[0].values).toEqual(values);
  });

  test("tells a parameter from a switch of the same name", () => {
    expect(readAxes(["size=1", "rules.size=2"], params, switches).map(({ kind }) => kind)).toEqual([
      "parameter",
      "switch",
    ]);
  });

  test.each([
    [[], /once or twice/],
    [["size=1", "risk=1", "wear"], /once or twice/],
    ["sise=1", /Did you mean "size"/],
    ["size", /size needs values/],
    ["size=1,1..2", /size=1 is listed twice/],
    ["size=1..2:0.5", /size must be a whole number/],
    ["size=1..2:0", /a step above 0/],
    ["size=0..1e15", /over 1000 values/],
    ["risk=0.5,2", /risk must be a number from 0 to 1/],
    [["size=1..100", "risk=0..1"], /1100 points/],
    [["wear=loose", "rules.wear=strict"], /names wear twice/],
  ])("refuses %j", (over, message) => {
    expect(() => readAxes(over, params, switches)).toThrow(message);
  });
});

test("each point of a grid is what bench gives for that bot and those rules", async () => {
  const { points, best } = await sweep({
    ...SHORT_MATCH,
    bot: "greedy:takeAt=2",
    over: ["knockAt=20,28", "lives=1,2"],
    games: 100,
  });
  expect(points.map(({ values }) => Object.values(values))).toEqual([
    [20, 1],
    [20, 2],
    [28, 1],
    [28, 2],
  ]);
  expect(best).toBeUndefined();
  for (const { values, ...point } of points) {
    const bots = [`greedy:takeAt=2,knockAt=${values.knockAt}`];
    expect(
      (await bench({ ...SHORT_MATCH, rules: { lives: values.lives }, bots, games: 100 })).results[0],
    ).toMatchObject(point);
  }
});

test("the best point is reported from fresh deals, not at its lucky score", async () => {
  const { points, best } = await sweep({
    ...SHORT_MATCH,
    bot: "greedy",
    over: "knockAt=5,24",
    games: 500,
    seed: "luck",
  });
  const [fresh] = (
    await bench({ ...SHORT_MATCH, bots: ["greedy:knockAt=24"], games: 500, seed: "luck/confirm" })
  ).results;
  expect(best).toMatchObject({ values: { knockAt: 24 }, wins: fresh.wins, moves: fresh.moves });
  expect(best?.moves).not.toBe(points[1].moves);
});

test("an interrupted sweep keeps its finished points, and resumes to the same bytes", async () => {
  const [whole, out] = [scratch(), scratch()];
  const options = { ...SHORT_MATCH, bot: "greedy", over: "knockAt=20..22", games: 50 };
  await sweep({ ...options, out: whole });
  expect(await sweep({ ...options, out, ...abortAfterGames(50) })).toMatchObject({
    partial: true,
    points: [{ games: 50 }],
  });
  await sweep({ ...options, out, resume: true });
  expect(readText(out, "sweep.csv")).toBe(readText(whole, "sweep.csv"));
  await expect(sweep({ ...options, over: "knockAt=20", out, resume: true })).rejects.toThrow(
    /knockAt=20,21,22/,
  );
});

test("the command writes a row for each point, lines and a heat map", async () => {
  const cwd = scratch();
  await cardlabJson(
    "sweep scoundrel greedy --over health=10,40 --over wear --games 200 --workers 1 --out run",
    { cwd },
  );
  const rows = readCsv(cwd, "run/sweep.csv");
  expect(rows.map(({ health, wear }) => `${health} ${wear}`)).toEqual([
    "10 strict",
    "10 loose",
    "10 none",
    "40 strict",
    "40 loose",
    "40 none",
  ]);
  expect(Number(rows[3].win_rate_low)).toBeGreaterThan(Number(rows[0].win_rate_high));
  for (const chart of ["win-rate.svg", "win-rate-grid.svg"])
    expect(readText(cwd, "run", chart)).toContain("200 games at each point");
});
