import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { terminal } from "../../../src/cli/terminal.js";
import { review } from "../../../src/commands/review/command.js";
import { gainFromPrice } from "../../../src/commands/review/findings.js";
import { ROOT, readCsv, readText, scratch } from "../../support/cli.js";

const shared = (name: string): string => join(ROOT, "test/logs", name);

function saved(logs: readonly object[]): string {
  const file = join(scratch(), "games.jsonl");
  writeFileSync(file, logs.map((log) => JSON.stringify(log)).join("\n"));
  return file;
}

test("a player who leaves before the fatal card wins no more often", async () => {
  const [clean, left] = await Promise.all(
    ["clean.jsonl", "left-early.jsonl"].map(
      async (name) => (await review({ records: [shared(name)], effort: "quick", inThread: true })).players[0],
    ),
  );
  expect(clean).toMatchObject({ games: 5, finished: 5, winRate: 0.2 });
  expect(left).toMatchObject({ games: 5, finished: 1, winRate: expect.closeTo(0.2, 2) });
});

// A fine start, with health to spare.
const SURE = { game: "scoundrel", rules: { health: 40 }, seen: ["TD", "9H", "8H", "2C"], moves: ["TD"] };

test("an unfinished game counts at its chance, and the interval reaches down to its being lost", async () => {
  const logs = Array.from({ length: 30 }, (_, id) => ({ ...SURE, id }));
  const [player] = (await review({ records: [saved(logs)], effort: "quick", inThread: true })).players;
  expect(player.winRate).toBeGreaterThan(0.8);
  expect([player.finished, player.winRateLow, player.adjustedLow]).toEqual([0, 0, 0]);
});

test("a player who resigns has lost", async () => {
  const records = [saved([{ ...SURE, resigned: true }])];
  expect((await review({ records, inThread: true })).players).toMatchObject([{ finished: 1, winRate: 0 }]);
});

test("one game is worded by its prices, since its gains could be anything", async () => {
  const out = scratch();
  const records = ["playtests", "logs.jsonl"].map((name) => join(ROOT, "test/stored/0.2.0", name));
  const { players } = await review({ records, effort: "quick", inThread: true, out });
  expect(players[0].leaks[0]).toMatchObject({
    worth: expect.any(Number),
    worthLow: -1,
    lostPerGameLow: null,
  });
  const { finding, shown } = JSON.parse(readText(out, "run.json"));
  expect(finding).toMatch(/^In 1 match .* The costliest leak may be [^.]* would cost an expert/);
  expect(finding.match(/rounds=1/g)).toHaveLength(1);
  expect(shown[0].caption).toMatch(/^Several games/);
});

test("games under many rules are one player's, and each figure and example names its own", async () => {
  const out = join(scratch(), "run");
  // The last four are at healths beyond the shipped weights, each of which would be trained for.
  const logs = readText(shared("many-rules.jsonl")).split("\n").slice(0, 20);
  const result = await review({
    records: [saved(logs.map((line) => JSON.parse(line)))],
    effort: "quick",
    inThread: true,
    out,
  });
  const mix = "20 sets of rules that differ in health";
  expect(result.players).toMatchObject([{ games: 20, houseRules: mix }]);
  expect(readCsv(out, "players.csv")[0].rules).toBe(mix);
  expect(JSON.parse(readText(out, "run.json")).finding).toContain(mix);
  const examples = result.players[0].leaks.flatMap((leak) => leak.examples);
  expect(examples.length).toBeGreaterThan(0);
  for (const { game, rules } of examples) {
    const { health } = JSON.parse(logs[game - 1]).rules;
    expect(rules).toBe(health === 20 ? "" : `health=${health}`);
  }
});

test("each level has its win rate beside its target, under the level's own rules", async () => {
  const levels = join(ROOT, "levels/scoundrel.json");
  const tuned = JSON.parse(readText(levels)).levels as { name: string; rules: { health: number } }[];
  // These add up to 41 points of damage, and the first two to 27.
  const seen = ["AS", "KS", "AC", "KC"];
  const logs = tuned.flatMap(({ name, rules: { health } }) =>
    [0, 1, 2, 3, 4].map((id) => {
      const moves = seen.slice(0, health <= 14 ? 1 : health <= 27 ? 2 : 3);
      return { game: "scoundrel", level: name, id: `${name} ${id}`, seen, moves };
    }),
  );
  const options = { records: [saved(logs)], levels, effort: "quick", inThread: true, out: scratch() };
  const { result, text, afterwards } = await review.command.perform(options, terminal([], true));
  await afterwards?.();
  expect(result.levels).toMatchObject(
    tuned.map(({ name, rules }, place) => ({
      level: name,
      target: [0.75, 0.5, 0.3][place],
      rules: { health: rules.health },
      games: 5,
      finished: 5,
      winRate: 0,
    })),
  );
  expect(text).toMatch(/tune scoundrel --player \S+ --target easy=0.75,normal=0.5,hard=0.3 --vary health$/m);
  const few = await review({ records: [saved(logs.slice(0, 2))], levels, effort: "quick", inThread: true });
  expect([few.correction, few.notes.join()]).toEqual([undefined, expect.stringContaining("say too little")]);
});

test("a leak gains its price near an even chance, little for one who nearly always loses, and no more than is left", () => {
  // From 40% to 60% is symmetric in log-odds, so half the way is 50%.
  expect(gainFromPrice(0.1, 0.2, 0.4)).toBeCloseTo(0.1, 6);
  // Halfway from odds of 1 to 99 to even odds is 1 to 9.95, or 9.1%.
  expect(gainFromPrice(0.245, 0.49, 0.01)).toBeCloseTo(0.081, 3);
  expect(gainFromPrice(0.3, 0.3, 0.9)).toBeLessThan(0.1);
});
