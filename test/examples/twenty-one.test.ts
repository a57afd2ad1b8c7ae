import { expect, test } from "vitest";
import { cardlab, cardlabJson, ROOT, readCsv, readText, scratch } from "../support/cli.js";

const CODE = readText(ROOT, "examples/twenty-one.ts");

/** A folder with a copy of the game, in which `text` may be replaced. */
function withGame(text = "", replacement = "") {
  expect(CODE).toContain(text);
  return { cwd: scratch({ "game.ts": CODE.replace(text, replacement) }) };
}

test.each([
  ["TS 9D 8C 5H", "hit hit stand stand", [18, 14]],
  ["TS 9D 8C 5H 4S", "hit hit hit", [0, 14]],
])("the deal %s with the moves %s scores %j", async (deal, moves, scores) => {
  const words = ["replay", "./game.ts", "--short", "--deal", deal, "--moves", moves];
  expect(await cardlabJson(words, withGame())).toMatchObject({ over: true, scores });
});

test("bench plays the game's own bots and a new one, and replay finds a game again", async () => {
  const folder = withGame();
  await cardlabJson("new ./game.ts bots/mine.ts", folder);
  const bench = "bench ./game.ts random greedy bots/mine.ts --games 2000 --workers 1 --rows --out run";
  const [random, greedy, mine] = (await cardlabJson(bench, folder)).results;
  expect(random.winRateHigh).toBeLessThan(0.5);
  expect(mine.winRateHigh).toBeLessThan(0.5);
  // With the seats swapped, a bot without chance splits every pair with itself.
  expect(greedy.winRate).toBe(0.5);
  const row = readCsv(folder.cwd, "run/games.csv").find(({ bot, game }) => bot === "random" && game === "7");
  const { scores } = await cardlabJson("replay run --game 7 --allow-code", folder);
  expect(scores[0]).toBe(Number(row?.score));
});

test.each([
  ["a state that lacks a method", "  outcome(seat", "  result(seat", 2, "must return a GameState (outcome:"],
  ["bots that are not strategies", "strategies = [", "strategies = [1, ", 2, "must export `strategies`"],
  [
    "a game that never ends",
    "    const { seat } = this;",
    "    return; const { seat } = this;",
    1,
    "never ends",
  ],
])("%s is named", async (_, text, replacement, status, message) => {
  const finished = await cardlab(
    "bench ./game.ts random --vs random --workers 1",
    withGame(text, replacement),
  );
  expect(finished).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
