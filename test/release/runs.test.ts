// Finished runs of release 0.1.0.
import { expect, test } from "vitest";
import { cardlab, cardlabJson, csvFiles, readText } from "../support/cli.js";
import { fieldsOf } from "./names.js";
import { expectKept, pinned, RELEASE, withRelease } from "./support.js";

const RUNS = pinned<{ name: string; command: string; fields: string[] }[]>("runs.json");

test("report opens them all", async () => {
  const cwd = withRelease();
  const folders = RUNS.map(({ name }) => `runs/${name}`);
  expect(await cardlab(["report", ...folders, "--out", "all.html"], { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
  const page = readText(cwd, "all.html");
  for (const { name } of RUNS) expect(page).toContain(`--seed release-${name}`);
});

test.for(RUNS)("$name gives the same CSV, and keeps its JSON fields", async ({ name, command, fields }) => {
  const cwd = withRelease();
  expectKept(fields, fieldsOf(await cardlabJson(`${command} --out today`, { cwd })));
  expect(csvFiles(cwd, "today")).toMatchObject(csvFiles(RELEASE, "runs", name));
  expectKept(
    Object.keys(pinned<object>(`runs/${name}/run.json`)),
    Object.keys(JSON.parse(readText(cwd, "today/run.json"))),
  );
});
