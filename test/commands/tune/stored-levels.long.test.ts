import { join } from "node:path";
import { expect, test } from "vitest";
import { library, moduleIn } from "../../export/support.js";
import { ROOT, readText, scratch } from "../../support/cli.js";

const { bench, exportLevels, solve, train, tune } = library;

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
    tolerance: 0.025,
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

test("packs hold different, winnable deals, on which a bench wins at the target", async () => {
  const out = scratch();
  const game = "scoundrel";
  const { presets } = await tune({
    game,
    vary: "deals",
    pack: 30,
    target: "kind=0.6,mean=0.2",
    tolerance: 0.04,
    also: ["greedy"],
    out,
  });
  expect(new Set(presets.levels.flatMap(({ deals }) => deals)).size).toBe(60);
  expect(await solve({ deals: join(out, "deals-mean.txt") })).toMatchObject({ deals: 30, winnable: 30 });
  const { results } = await bench({ game, bots: ["casual"], deals: join(out, "deals-kind.txt"), tries: 150 });
  expect(Math.abs(results[0].winRate - 0.6)).toBeLessThan(0.04);
  await expect(bench({ game, bots: [join(out, "presets.json#kind")] })).rejects.toThrow(
    `--deals ${join(out, "deals-kind.txt")}`,
  );
});
