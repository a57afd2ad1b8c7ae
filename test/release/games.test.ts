// Every bot and level plays the moves that it played in release 0.1.0. twenty-one.ts is the release's example.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardlabJson, ROOT, readText, scratch } from "../support/cli.js";
import { sha256 } from "./names.js";
import { pinned, RELEASE } from "./support.js";

const GAMES = pinned<{ command: string; hash: string }[]>("games.json");

async function hashOf(command: string, exampleFolder: string): Promise<string> {
  const cwd = scratch();
  copyFileSync(join(exampleFolder, "twenty-one.ts"), join(cwd, "twenty-one.ts"));
  await cardlabJson(`${command} --out run`, { cwd });
  return sha256(readText(cwd, "run/games.csv"));
}

test.for(GAMES.map(({ command, hash }) => [command, hash]))("%s", async ([command, hash]) => {
  expect(await hashOf(command, RELEASE)).toBe(hash);
});

test("today's example plays as the release's did", async () => {
  const [{ command, hash }] = GAMES.filter(({ command }) => command.includes("twenty-one"));
  expect(await hashOf(command, join(ROOT, "examples"))).toBe(hash);
});
