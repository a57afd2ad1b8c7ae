// The promises of a release. Today's names must include those of the stored lists, and may add to them.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.js";
import { cardlabJson, csvFiles, ROOT, readText, scratch } from "../support/cli.js";
import { exportsOf, fieldsOf as pathsOf } from "./names.js";
import { expectKept, pinned, withRelease } from "./support.js";

function released(list: string): string[] {
  return readText(ROOT, "test/stored/api", `${list}.txt`).trimEnd().split("\n");
}

function declaredBy(entry: string): string[] {
  return exportsOf(join(ROOT, JSON.parse(readText(ROOT, "package.json")).exports[entry].types));
}

/** A line for each setting of `scat greedy:a=1,b=2`, or each column of `games.csv: a,b`. */
function itemsOf(line: string): string[] {
  const [, owner, items] = line.match(/^(.*?(?: --rules |:))(.*)$/) ?? [];
  return owner === undefined
    ? [line]
    : [
        owner,
        ...items
          .trim()
          .split(",")
          .filter(Boolean)
          .map((item) => owner + item),
      ];
}

function fieldsOf(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (!(value instanceof Object) || /rules|params/.test(path)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, `${path}.${key}`));
}

test("the library's names", () => {
  expectKept(released("exports"), [
    ...declaredBy("./bot").map((name) => `cardlab/bot ${name}`),
    ...declaredBy(".").map((name) => `cardlab ${name}`),
  ]);
});

test("the library's types need no package's but zod's", () => {
  const reached = new Set([join(ROOT, "dist/src/index.d.ts")]);
  const packages = new Set<string>();
  for (const file of reached) {
    for (const [, name] of readText(file).matchAll(/(?:from |import\()"([^"]+)"/g)) {
      if (name.startsWith(".")) reached.add(join(dirname(file), name.replace(/js$/, "d.ts")));
      else packages.add(`${name} in ${file}`);
    }
  }
  expect([...packages].filter((name) => !name.startsWith("zod "))).toEqual([]);
});

test("the manual names all that the library exports", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const words = new Set(pages.flatMap((name) => readText(ROOT, "docs", name).match(/\w+/g)));
  expect(declaredBy(".").filter((name) => !words.has(name))).toEqual([]);
});

test("the commands and their flags", () => {
  const { commands } = buildProgram();
  const isUsage = (line: string) => line.includes("[options]");
  expectKept(
    released("flags").filter((line) => !isUsage(line)),
    commands.flatMap((command) => command.options.map(({ flags }) => `${command.name()} ${flags}`)),
  );
  // A command may take more arguments, and need fewer.
  for (const [name, , ...words] of released("flags")
    .filter(isUsage)
    .map((line) => line.split(" "))) {
    const today = commands.find((command) => command.name() === name).registeredArguments;
    expect(today.length, name).toBeGreaterThanOrEqual(words.length);
    for (const [place, { required, variadic }] of today.entries()) {
      if (required) expect(words[place], name).toMatch(/^</);
      if (words[place]?.includes("...")) expect(variadic, name).toBe(true);
    }
  }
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
  // A bot's default may move to newer weights. The released ones stay, under their names.
  const settingsOf = (list: string[]) =>
    list.flatMap(itemsOf).map((item) => item.replace(/weights=.*/, "weights"));
  expectKept(settingsOf(released("settings")), settingsOf(lines));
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
  expectKept(released(command.split(" ")[0]).flatMap(itemsOf), [...fields, ...columns].flatMap(itemsOf));
});

test.for(Object.entries(pinned("0.1.0/fields.json")))("the fields of `%s`", async ([command, fields]) => {
  expectKept(fields, pathsOf(await cardlabJson(command, { cwd: withRelease("0.1.0") })));
});
