// The games here are of bots in a person's seat, whose skill is known.
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Recording, simulatedPlayer } from "../../scripts/studies/fit/simulated.js";
import { writeInOrder } from "../../scripts/studies/records.js";
import { bench } from "../../src/commands/bench/command.js";
import { fit as fitPeople } from "../../src/commands/fit/command.js";
import type { GameRecord } from "../../src/run/records.js";
import { cardlab, cardlabJson, scratch } from "../support/cli.js";
import { logOf } from "../support/logs.js";

async function recordings(game: string, bot: string, games: number, rules?: string) {
  const play = await simulatedPlayer(game, bot, "fit", rules);
  return Array.from({ length: games }, (_, index) => play(index));
}

function changed(recording: Recording, changes: Partial<GameRecord>): Recording {
  return { ...recording, record: { ...recording.record, ...changes } };
}

/** A worker runs the build, where playouts are several times quicker. */
function fitAll(all: readonly Recording[], inThread = false) {
  const records = scratch();
  writeInOrder(
    records,
    all.map(({ record }) => record),
  );
  return fitPeople({ records, workers: 1, inThread });
}

test.each([
  ["golf4", "dial", 0.3, 2],
  ["golf6", "dial", 0.7, 2],
  ["scat", "dial", 0.5, 4],
  ["scoundrel", "casual", 0.3, 15],
  ["scoundrel", "seasoned", 1.1, 40],
])("in %s it recovers %s at skill %f", async (game, bot, truth, games) => {
  const [fitted] = (await fitAll(await recordings(game, `${bot}:skill=${truth}`, games))).players;
  // Twice the interval, so that retraining a bot does not fail this test one time in twenty.
  const width = fitted.skillHigh - fitted.skillLow;
  expect(Math.abs(fitted.skill - truth)).toBeLessThan(width);
  expect(width).toBeLessThan(0.7);
  const player = expect.stringMatching(`:skill=${fitted.skill}$`);
  expect(fitted).toMatchObject({ games, player, poorFit: false, offScale: null });
});

test("from logs, greedy's stand-in wins about as often as greedy, although their moves differ", async () => {
  // By the expert's prices alone, it would win a third of its matches.
  const logs = (await recordings("golf4", "greedy", 10)).map(({ game, rules, record, moves }, index) =>
    JSON.stringify(logOf(game, rules, { seed: record.seed, moves, seat: index % 2 }, "player")),
  );
  const records = join(scratch({ "games.jsonl": ["{", ...logs].join("\n") }), "games.jsonl");
  const { players, leftOut } = await fitPeople({ records, workers: 1 });
  const [{ player, winRateLow, winRateHigh }] = players;
  const { results } = await bench({ game: "golf4", bots: [player], games: 400, workers: 1 });
  expect(Math.abs(results[0].winRate - 0.5)).toBeLessThan(0.12);
  expect([winRateLow < 0.5, winRateHigh > 0.5]).toEqual([true, true]);
  expect(leftOut).toMatchObject([{ line: 1 }]);
});

test("the ends of the scale", async () => {
  const fitOf = async (game: string, bot: string) =>
    (await fitAll(await recordings(game, bot, game === "scat" ? 2 : 6))).players[0];
  const expert = await fitOf("scat", "dial:skill=1");
  expect([expert.skill > 0.85, expert.skillHigh >= 1, expert.unexplained]).toEqual([true, true, 0]);
  expect(await fitOf("scoundrel", "random")).toMatchObject({ skill: 0, offScale: "below", poorFit: true });
  const { skillLow, skillHigh, offScale } = await fitOf("scoundrel", "expectimax:depth=0");
  expect([skillLow > 1, skillHigh, offScale]).toEqual([true, 1.6, null]);
});

test.each([
  ["scat", "dial"],
  ["scoundrel", "casual"],
])("hinted moves are left out in %s", async (game, bot) => {
  const [first, second] = await recordings(game, bot, 2, game === "scat" ? "lives=1" : undefined);
  const hinted = changed(second, { hinted: [...second.moves.keys()] });
  expect((await fitAll([first, hinted], true)).players).toEqual((await fitAll([first], true)).players);
  await expect(fitAll([hinted], true)).rejects.toThrow(/made no choice that mattered/);
});

test("people, games and rules are never pooled", async () => {
  const [scat] = await recordings("scat", "dial", 1);
  const [houseRules] = await recordings("scat", "dial", 1, "lives=2");
  const [golf] = await recordings("golf6", "dial", 1, "rounds=1");
  const ann = { kind: "person", name: "Ann" } as const;
  const { players, notes } = await fitAll([scat, houseRules, golf, changed(scat, { seats: [ann, ann] })]);
  expect(players.map(({ name, game, games }) => [name, game, games])).toEqual([
    ["simulated dial", "scat", 1],
    ["simulated dial", "scat", 1],
    ["simulated dial", "golf6", 1],
    ["Ann", "scat", 1],
    ["Ann (second seat)", "scat", 1],
  ]);
  expect(notes).toContainEqual(expect.stringContaining("trained for different rules"));
});

test("records of bots alone are refused", async () => {
  const [recording] = await recordings("scat", "dial", 1);
  const bot = recording.record.seats[1];
  await expect(fitAll([changed(recording, { seats: [bot, bot] })])).rejects.toThrow(/no person played/);
});

test("the command prints the player for tune, and says when the fit is bad", async () => {
  const cwd = scratch();
  const records = (await recordings("golf4", "random", 6, "jokers=0")).map(({ record }) => record);
  writeInOrder(join(cwd, "records"), records);
  const { status, stdout } = await cardlab("fit records --workers 1", { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain("cardlab tune golf4 --player dial:skill=0 --rules jokers=0");
  expect(stdout).toMatch(/skill below 0.*fit the model badly/s);
  expect((await cardlabJson("fit records --workers 1", { cwd })).players).toMatchObject([
    { games: 6, skill: 0 },
  ]);
  expect(await cardlab("fit .", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no playtest records"),
  });
});
