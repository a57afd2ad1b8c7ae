// A seed keeps its deals, and the yardsticks their moves. The stored twenty-one.ts follows the first release's manual.
import { join } from "node:path";
import { expect, test } from "vitest";
import { bench, tournament } from "../../src/index.js";
import { sha256 } from "../../src/run/hash.js";
import { ROOT, readCsv, scratch } from "../support/cli.js";
import { pinned, STORED } from "./support.js";

const PINS = pinned("0.2.0/yardsticks.json");

async function hashOf(options, exampleFolder: string): Promise<string> {
  const game = options.game.endsWith(".ts") ? join(exampleFolder, options.game) : options.game;
  const out = scratch();
  await bench({ ...options, game, record: true, seed: "release", inThread: true, out });
  const played = readCsv(out, "games.csv").map((row) => [
    row.bot,
    row.game,
    row.result,
    row.score,
    row.moves,
    row.deal ?? "",
  ]);
  return sha256(JSON.stringify(played));
}

test.for(PINS)("$options.game under $options.rules", async ({ options, hash }) => {
  expect(await hashOf(options, join(STORED, "0.1.0"))).toBe(hash);
});

test("today's example plays as the first release's did", async () => {
  const { options, hash } = PINS.find(({ options }) => options.game === "twenty-one.ts");
  expect(await hashOf(options, join(ROOT, "examples"))).toBe(hash);
});

test("the first release's example is placed in a tournament", async () => {
  const game = join(STORED, "0.1.0/twenty-one.ts");
  const { ratings } = await tournament({ game, bots: ["random", "greedy"], games: 200, inThread: true });
  expect(ratings.map(({ bot }) => bot)).toEqual(["greedy", "random"]);
});
