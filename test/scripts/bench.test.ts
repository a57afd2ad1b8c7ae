import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import dealOnly from "../../scripts/bench/loops/deal-only.js";
import { ratioRow } from "../../scripts/bench/ratio.js";
import { checkSameRules } from "../../scripts/bench/same-rules.js";
import { finishOf, ROOT } from "../support/cli.js";

const runBench = (...words) =>
  finishOf(spawn(process.execPath, ["dist/scripts/bench/main.js", ...words], { cwd: ROOT }));

test("the boardgame.io version plays the same rules, to the last room", () => {
  expect(checkSameRules(60)).toBeGreaterThan(0);
});

test("the deal-only loop shuffles the whole deck", () => {
  const deck = [...dealOnly(1, 44)];
  expect(new Set(deck).size).toBe(44);
  expect(deck.filter((card, place) => card === place).length).toBeLessThan(6);
});

test("a figure is the median of the repeats' ratios", async () => {
  const at = (rates) => ({
    unit: "games",
    seconds: 1,
    firstSize: 10,
    run: async (count, seed) => ({ count, seconds: count / (rates[seed.at(-1)] ?? 100) }),
  });
  const row = ratioRow({ name: "", what: "", work: at([50, 10, 80]), against: at([100, 100, 200]) });
  const [{ value, range }] = await row.measure({ cpu: false });
  expect([value, ...range].map((ratio) => ratio.toFixed(3))).toEqual(["0.400", "0.100", "0.500"]);
});

test("rows are chosen by name", async () => {
  expect((await runBench("--list", "golf4")).stdout).toBe(
    "golf4-greedy\ngolf4-four-players\ngolf4-memory\ngolf4-expert\ngolf4-expert:depth=0\ngolf4-rollout\n",
  );
  expect(await runBench("golf5")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no row has "golf5"'),
  });
});
