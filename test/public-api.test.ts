// The promises of a release. A name may be added to a snapshot, with `vitest -u`, but never taken from it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram } from "../src/cli/program.js";
import { cardlabJson, csvFiles, ROOT, readText, scratch } from "./support/cli.js";

/** Values and types, read from the built declarations. */
function exportsOf(file: string): string[] {
  const text = readText(ROOT, "dist/src", file);
  const named = [...text.matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(
    ([, list]) => list.match(/\w+(?=\s*(,|$))/g) ?? [],
  );
  const starred = [...text.matchAll(/export \* from "\.\/(.*)\.js"/g)].flatMap(([, path]) =>
    exportsOf(`${path}.d.ts`),
  );
  return [...named, ...starred].sort();
}

function fieldsOf(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (!(value instanceof Object) || /rules|params/.test(path)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, `${path}.${key}`));
}

test("the library's names", async () => {
  const bot = exportsOf("bot.d.ts");
  const rest = exportsOf("index.d.ts").filter((name) => !bot.includes(name));
  const lines = [...bot.map((name) => `cardlab/bot ${name}`), ...rest.map((name) => `cardlab ${name}`)];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("stored/api/exports.txt");
});

test("the manual names all that the library exports", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const words = new Set(pages.flatMap((name) => readText(ROOT, "docs", name).match(/\w+/g)));
  expect(exportsOf("index.d.ts").filter((name) => !words.has(name))).toEqual([]);
});

test("the commands and their flags", async () => {
  const lines = buildProgram().commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags }) => `${command.name()} ${flags}`),
  ]);
  await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("stored/api/flags.txt");
});

test("the switches, bots and parameters, with their defaults", async () => {
  type Named = { name: string; default: unknown };
  const pairs = (settings: Named[]) => settings.map((setting) => `${setting.name}=${setting.default}`).join();
  const lines = (await cardlabJson("list")).games.flatMap(
    (game: Named & { switches: Named[]; bots: (Named & { params: Named[] })[] }) => [
      `${game.name} --rules ${pairs(game.switches)}`,
      ...game.bots.map((bot) => `${game.name} ${bot.name}:${pairs(bot.params)}`),
    ],
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("stored/api/settings.txt");
});

test.each([
  "bench scat --games 20 --record",
  "compare scat greedy random --games 20",
  "tournament scat random greedy memory --games 20",
  "sweep scat greedy --over knockAt=20,26 --games 20",
  "solve --games 3 --best --rows",
  "grade --games 3 --tries 10",
  "tune scat --player greedy --bot greedy --vary knockAt --target even=0.5 --tolerance 0.1",
])("the fields and columns of `%s`", async (command) => {
  const cwd = scratch();
  const fields = fieldsOf(await cardlabJson(`${command} --workers 1 --out run`, { cwd }));
  const columns = Object.entries(csvFiles(cwd, "run")).map(
    ([name, text]) => `${name}: ${text.split("\n")[0]}`,
  );
  await expect(`${[...fields.sort(), ...columns].join("\n")}\n`).toMatchFileSnapshot(
    `stored/api/${command.split(" ")[0]}.txt`,
  );
});
