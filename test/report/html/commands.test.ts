// Each kind of section shows a command. A shell runs it here, just as it is shown.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bench } from "../../../src/index.js";
import type { ReportData, Section } from "../../../src/report/html/data.js";
import { makeReport } from "../../../src/report/html/write.js";
import { CLI, cardlab, finishOf, readText, scratch } from "../../support/cli.js";
import { recordings, recordsOf } from "../../support/fit.js";

const RULES = "health=15,remove=2C 3C";

async function sectionOf(path: string, rules?: string): Promise<Section> {
  const { file } = await makeReport([path], { rules, out: scratch() });
  const data: ReportData = JSON.parse(/id="report-data">(.*?)<\/script>/s.exec(readText(file))?.[1] ?? "");
  return data.sections[0];
}

function run({ command }: Section, flags: string) {
  const line = command?.replace("npx cardlab", `exec "${process.execPath}" "${CLI}"`);
  const child = spawn(`${line} ${flags}`, { shell: true, cwd: scratch() });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("that of logs makes the section again, with its rules and every file", async () => {
  const log = { game: "scoundrel", seen: "AS KS 2H 3H", moves: "AS KS" };
  const files = Array.from({ length: 32 }, (_, id) => [`game ${id}.json`, JSON.stringify({ ...log, id })]);
  const section = await sectionOf(scratch(Object.fromEntries(files)), RULES);
  expect(section.finding).toMatch(/of 32 Scoundrel games under health=15,remove=/);
  expect(JSON.parse((await finishOf(run(section, "--json"))).stdout).findings).toEqual([section.finding]);
});

test("that of a run makes the run again", async () => {
  const [first, second] = [scratch(), scratch()];
  await cardlab([
    "bench",
    "scoundrel",
    "greedy",
    "--games",
    "50",
    "--rules",
    RULES,
    "--seed",
    "it's",
    "--out",
    first,
  ]);
  const section = await sectionOf(first);
  await finishOf(run(section, `--out "${second}"`));
  expect(JSON.parse(readText(join(second, "run.json"))).finding).toBe(section.finding);
});

test("that of playtests opens the table under their rules", async () => {
  const section = await sectionOf(recordsOf(await recordings("scoundrel", "random", 1, RULES)));
  expect(section.command).toBe("npx cardlab play scoundrel --rules health=15,remove=2C+3C");
  const [printed] = await once(run(section, "--port 0").stdout, "data");
  expect(String(printed)).toMatch(/^http:\/\/127\.0\.0\.1:\d+/);
});

test.each(["--seed 'top '\\''secret'", "'--seed=top secret'", "--seed=secret"])(
  "a seed that a calendar keeps private stays off the page, typed as %s",
  async (flag) => {
    const out = scratch();
    await bench({ game: "scoundrel", bots: ["random"], games: 2, inThread: true, out });
    const file = join(out, "run.json");
    const commandLine = `cardlab calendar ${flag} --days 7`;
    const changes = { seed: "top secret", results: { seed: "(private)" }, commandLine };
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readText(file)), ...changes }));
    const section = await sectionOf(out);
    expect(section.command).toBe("npx cardlab calendar --days 7");
    expect(JSON.stringify(section)).not.toContain("secret");
  },
);
