// The records here are of bots in a person's seat, whose skill is known.
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulatedPlayer } from "../../scripts/studies/fit/simulated.js";
import { fitPlayers } from "../../src/commands/fit/analysis.js";
import type { Recording } from "../../src/commands/fit/decisions.js";
import { type GameRecord, writeRecord } from "../../src/run/records.js";
import { cardlab, cardlabJson, scratch } from "../support/cli.js";

async function recordings(game: string, bot: string, games: number, rules?: string) {
  const play = await simulatedPlayer(game, bot, "fit", rules);
  return Array.from({ length: games }, (_, index) => play(index));
}

function changed(recording: Recording, changes: Partial<GameRecord>): Recording {
  return { ...recording, record: { ...recording.record, ...changes } };
}

test.each([
  ["golf4", "dial", 0.3, 6],
  ["golf6", "dial", 0.7, 6],
  ["scat", "dial", 0.5, 20],
  ["scoundrel", "casual", 0.3, 60],
])("in %s it recovers %s at skill %f", async (game, bot, truth, games) => {
  const [fitted] = (await fitPlayers(await recordings(game, `${bot}:skill=${truth}`, games))).players;
  // Twice the interval, so that retraining a bot does not fail this test one time in twenty.
  const width = fitted.skillHigh - fitted.skillLow;
  expect(Math.abs(fitted.skill - truth)).toBeLessThan(width);
  expect(width).toBeLessThan(0.3);
  expect(fitted).toMatchObject({
    games,
    player: `${bot}:skill=${fitted.skill}`,
    poorFit: false,
    offScale: null,
  });
});

test("the ends of the scale", async () => {
  const fitOf = async (game: string, bot: string) =>
    (await fitPlayers(await recordings(game, bot, 20))).players[0];
  expect(await fitOf("scat", "expert")).toMatchObject({ skill: 1, skillHigh: 1, unexplained: 0 });
  expect(await fitOf("scoundrel", "random")).toMatchObject({ skill: 0, offScale: "below", poorFit: true });
  expect(await fitOf("scoundrel", "expectimax:depth=0")).toMatchObject({ skill: 1, offScale: "above" });
});

test.each([
  ["scat", "dial"],
  ["scoundrel", "casual"],
])("hinted moves are left out in %s", async (game, bot) => {
  const [first, second] = await recordings(game, bot, 2);
  const hinted = changed(second, { hinted: [...second.moves.keys()] });
  expect(await fitPlayers([first, hinted])).toEqual(await fitPlayers([first]));
  await expect(fitPlayers([hinted])).rejects.toThrow(/made no choice that mattered/);
});

test("people, games and rules are never pooled", async () => {
  const [scat] = await recordings("scat", "dial", 1);
  const [houseRules] = await recordings("scat", "dial", 1, "lives=2");
  const [golf] = await recordings("golf6", "dial", 1);
  const ann = { kind: "person", name: "Ann" } as const;
  const { players, notes } = await fitPlayers([scat, houseRules, golf, changed(scat, { seats: [ann, ann] })]);
  expect(players.map(({ name, game, games }) => [name, game, games])).toEqual([
    ["simulated dial", "scat", 1],
    ["simulated dial", "scat", 1],
    ["simulated dial", "golf6", 1],
    ["Ann", "scat", 1],
    ["Ann (second seat)", "scat", 1],
  ]);
  expect(notes).toEqual([expect.stringContaining("trained for different rules")]);
});

test("records of bots alone are refused", async () => {
  const [recording] = await recordings("scat", "dial", 1);
  const bot = recording.record.seats[1];
  await expect(fitPlayers([changed(recording, { seats: [bot, bot] })])).rejects.toThrow(/no person played/);
});

test("the command prints the player for tune, and says when the fit is bad", async () => {
  const cwd = scratch();
  for (const { record } of await recordings("golf4", "random", 6, "jokers=0"))
    writeRecord(join(cwd, "records"), record);
  const { status, stdout } = await cardlab("fit records", { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain("cardlab tune golf4 --player dial:skill=0 --rules jokers=0");
  expect(stdout).toMatch(/skill below 0.*fit the model badly/s);
  expect((await cardlabJson("fit records", { cwd })).players).toMatchObject([{ games: 6, skill: 0 }]);
  expect(await cardlab("fit .", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no playtest records"),
  });
});
