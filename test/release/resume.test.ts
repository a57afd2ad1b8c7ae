// Runs that earlier releases were playing when Ctrl-C stopped them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sha256 } from "../../src/run/hash.js";
import { cardlabJson, readCsv, readText } from "../support/cli.js";
import { pinned, withRelease } from "./support.js";

test("a solve of 0.1.0 goes on from its checkpoint, to that release's verdicts", async () => {
  const { command } = pinned("0.1.0/interrupted.json").find(({ name }) => name === "solve");
  const cwd = withRelease("0.1.0");
  // A changed row marks the part that was done. A run that started again would write the true one.
  const file = join(cwd, "interrupted/solve/deals.csv");
  writeFileSync(file, readText(file).replace(",true,", ",TRUE,"));
  await cardlabJson(`${command} --out interrupted/solve --resume`, { cwd });
  await cardlabJson(`${command} --out fresh`, { cwd });
  const verdicts = (...path: string[]) => readCsv(...path).map(({ deal, winnable }) => [deal, winnable]);
  const [first, ...rest] = verdicts(cwd, "fresh/deals.csv");
  expect(verdicts(file)).toEqual([[first[0], "TRUE"], ...rest]);
});

test("a bench of 0.2.0 goes on from its checkpoint", async () => {
  const cwd = withRelease("0.2.0");
  // A million wins mark the tally that was stored.
  const checkpoint = pinned("0.2.0/interrupted/bench/checkpoint.json");
  const [batch] = Object.values(checkpoint.content.batches);
  batch.tally.sums["0.wins"] += 1e6;
  checkpoint.sha256 = sha256(JSON.stringify(checkpoint.content));
  writeFileSync(join(cwd, "interrupted/bench/checkpoint.json"), JSON.stringify(checkpoint));
  const command = pinned("0.2.0/commands.json")["interrupted/bench"].replace("200000", batch.games + 100);
  const [resumed] = (await cardlabJson(`${command} --out interrupted/bench --resume`, { cwd })).results;
  const [fresh] = (await cardlabJson(`${command} --out fresh`, { cwd })).results;
  expect(resumed).toMatchObject({ games: fresh.games, wins: fresh.wins + 1e6, meanScore: fresh.meanScore });
});
