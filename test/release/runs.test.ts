// Runs that earlier releases finished.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { report } from "../../src/index.js";
import { cardlab, cardlabJson, readCsv, readText } from "../support/cli.js";
import { pinned, withRelease } from "./support.js";

test.for(["0.1.0", "0.2.0"])("a report opens every run of %s, with its finding", async (version) => {
  const runs = join(withRelease(version), "runs");
  const warnings: string[] = [];
  const { findings } = await report({ dirs: [runs], onWarning: (message) => warnings.push(message) });
  const stored = readdirSync(runs, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => pinned(`${version}/runs/${name}/run.json`).finding);
  expect(warnings).toEqual([]);
  expect(findings.toSorted()).toEqual(stored.toSorted());
});

test.for([
  ["0.1.0", "greedy"],
  ["0.2.0", "memory"],
])("a game of a run of %s is played again", async ([version, bot]) => {
  const cwd = withRelease(version);
  const row = readCsv(cwd, "runs/bench/games.csv").find((each) => each.bot === bot && each.game === "3");
  const { scores } = await cardlabJson(`replay runs/bench --game 3 --bot ${bot}`, { cwd });
  expect(scores[0]).toBe(Number(row?.score));
});

const FIGURES = /^(games|wins|draws|winRate|meanScore|difference|elo|deals|winnable)$/;

function figuresOf(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    FIGURES.test(key) && typeof inner === "number"
      ? [`${path}.${key}=${inner.toFixed(6)}`]
      : figuresOf(inner, `${path}.${key}`),
  );
}

const PLAIN = ["bench", "compare", "tournament", "sweep"];

test.for([
  ...pinned("0.1.0/runs.json")
    .filter(({ name }) => [...PLAIN, "solve"].includes(name))
    .map(({ name, command }) => ["0.1.0", name, command]),
  ...PLAIN.map((name) => ["0.2.0", name, pinned("0.2.0/commands.json")[`runs/${name}`]]),
])("resuming %s's %s gives the figures that it stored", async ([version, name, command]) => {
  const stored = figuresOf(pinned(`${version}/runs/${name}/run.json`).results);
  const today = await cardlabJson(`${command} --out runs/${name} --resume`, { cwd: withRelease(version) });
  expect(stored).not.toEqual([]);
  expect(figuresOf(today)).toEqual(expect.arrayContaining(stored));
});

test("a run whose bot has changed says which, and its files are left alone", async () => {
  const cwd = withRelease("0.2.0");
  const before = readText(cwd, "runs/calendar/run.json");
  const command = pinned("0.2.0/commands.json")["runs/calendar"];
  expect(await cardlab(`${command} --out runs/calendar --resume`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/of casual ha(s|ve) changed/),
  });
  expect(readText(cwd, "runs/calendar/run.json")).toBe(before);
});

test("a stored calendar is a list of deals", async () => {
  const cwd = withRelease("0.2.0");
  for (const file of ["calendar.json", "calendar.csv"])
    expect(await cardlabJson(`solve --deals runs/calendar/${file}`, { cwd })).toMatchObject({
      deals: 2,
      winnable: 2,
    });
});
