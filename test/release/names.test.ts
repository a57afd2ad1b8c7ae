// The names of release 0.1.0. The fields of simulating commands are held in runs.test.ts.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { cardlabJson, ROOT, readText, scratch, startCardlab, until } from "../support/cli.js";
import { exportsOf, fieldsOf, visitRoutes } from "./names.js";
import { expectKept, pinned, withRelease } from "./support.js";

type Exports = Record<string, { values: string[]; declared: string[] }>;
const { library, exported } = pinned<{ library: Exports; exported: Exports }>("exports.json");
const valuesOf = async (file: string) => Object.keys(await import(pathToFileURL(file).href));

test.for(Object.keys(library))("the exports of the package's entry %s", async (entry) => {
  const files = JSON.parse(readText(ROOT, "package.json")).exports[entry];
  expectKept(library[entry].values, await valuesOf(join(ROOT, files.default)));
  expectKept(library[entry].declared, exportsOf(join(ROOT, files.types)));
});

test.for(Object.keys(exported))("the exports of the browser module for %s", async (game) => {
  const cwd = scratch();
  await cardlabJson(`export ${game} --out ai`, { cwd });
  expectKept(exported[game].values, await valuesOf(join(cwd, "ai/ai.mjs")));
  expectKept(exported[game].declared, exportsOf(join(cwd, "ai/ai.d.mts")));
});

test.for(Object.entries(pinned<Record<string, string[]>>("fields.json")))(
  "the fields of %s",
  async ([command, fields]) => {
    expectKept(fields, fieldsOf(await cardlabJson(command, { cwd: withRelease() })));
  },
);

test("the fields of play, and the table's routes", async () => {
  const { child } = startCardlab("play --port 0 --json");
  let printed = "";
  child.stdout?.on("data", (text) => {
    printed += text;
  });
  await until(() => /^(\{.*)?\}$/m.test(printed) || child.exitCode !== null);
  const started = JSON.parse(printed);
  const { fields, routes } = pinned<{ fields: string[]; routes: string[] }>("table.json");
  expectKept(fields, fieldsOf(started));
  expectKept(routes, await visitRoutes(started.url));
});
