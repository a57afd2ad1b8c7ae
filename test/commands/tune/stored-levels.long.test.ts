import { join } from "node:path";
import { expect, test } from "vitest";
import { library, moduleIn } from "../../export/support.js";
import { ROOT, readText, scratch } from "../../support/cli.js";

const { bench, exportLevels, train, tune } = library;

test("a level of the dial that 0.2.0 stored keeps its win rate", async () => {
  const path = join(ROOT, "test/stored/0.2.0/runs/tune/presets.json");
  const [{ winRate, player, rules }] = JSON.parse(readText(path)).levels;
  const playing = { game: "golf4", bots: [player.label], vs: `${path}#normal`, rules };
  const { results, notes } = await bench({ ...playing, games: 20_000 });
  expect(notes.join()).toContain("tuned on an earlier dial");
  expect(Math.abs(results[0].winRate - winRate)).toBeLessThan(0.02);
});

test("at a table of three, hard holds its player to 0.6 of a third", async () => {
  const { results } = await bench({
    game: "scat",
    bots: ["greedy"],
    vs: "hard",
    rules: "players=3",
    games: 6000,
  });
  expect(Math.abs(results[0].winRate - 0.2)).toBeLessThan(0.03);
});

test("a game of your own is tuned on its expert, within what its luck allows, and exported", async () => {
  const cwd = scratch();
  const game = join(ROOT, "examples/twenty-one.ts");
  await train({ game, games: 4000, positions: 300, out: join(cwd, "expert") });
  const bot = `dial:weights=${join(cwd, "expert/weights.bin")}`;
  const { levels, notes, range } = await tune({
    game,
    bot,
    tolerance: 0.04,
    also: [],
    out: join(cwd, "levels"),
  });
  // Luck keeps greedy from being held to 30% here.
  expect(notes.join()).toContain("spread over that range");
  expect(levels.map(({ reached }) => reached)).toEqual([true, true, true]);
  expect(range?.highest.winRateLow).toBeGreaterThan(Number(range?.lowest.winRateHigh));

  await exportLevels({ presets: join(cwd, "levels"), out: join(cwd, "ai"), allowCode: true });
  const ai = await moduleIn(cwd);
  const { position } = JSON.parse(/```json\n(.*)/.exec(readText(cwd, "ai/README.md"))?.[1] ?? "");
  const moves = ai.advise(position).moves.map(({ move }: { move: string }) => move);
  const chosen = new Set(Array.from({ length: 60 }, (_, seed) => ai.choose("easy", position, { seed })));
  expect(moves).toEqual(expect.arrayContaining([...chosen]));
  expect(chosen).toContain(moves[0]);
});
