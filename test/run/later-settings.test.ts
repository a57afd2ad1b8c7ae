// The game and the bot gain a setting here, between a run and its resumption, as they would between releases.
import { expect, onTestFinished, test } from "vitest";
import { flag, type Settings } from "../../src/core/settings.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { bench } from "../../src/index.js";
import greedy from "../../strategies/scat/greedy.js";
import { readText, scratch } from "../support/cli.js";

function gain(settings: Settings): void {
  Object.assign(settings, { later: flag({ default: false, about: "from a later release" }) });
  onTestFinished(() => void Reflect.deleteProperty(settings, "later"));
}

const RUN = { game: "scat", bots: ["greedy"], games: 10, inThread: true };

test("a checkpoint outlives a new switch and a new parameter", async () => {
  const out = scratch();
  await bench({ ...RUN, out });
  gain(scat.switches);
  gain(greedy.params);
  for (const games of [20, 30]) {
    const done: number[] = [];
    await bench({ ...RUN, games, out, resume: true, onProgress: (progress) => done.push(progress.done) });
    expect(done[0]).toBe(games - 10);
  }
  expect(Object.keys(JSON.parse(readText(out, "checkpoint.json")).content.batches)).toHaveLength(1);
});

test("a run is not resumed with a new switch turned on", async () => {
  const out = scratch();
  await bench({ ...RUN, out });
  gain(scat.switches);
  await expect(bench({ ...RUN, out, resume: true, rules: "later=true" })).rejects.toThrow(
    "its rules were later=false",
  );
});

test("weights and levels are noted as made without a new switch that is on", async () => {
  gain(scat.switches);
  const notesUnder = async (rules: string) =>
    (await bench({ ...RUN, bots: ["hard"], games: 2, rules })).notes;
  expect((await notesUnder("")).join()).not.toContain("different rules");
  const notes = (await notesUnder("later=true")).join();
  expect(notes).toContain("trained for different rules (later=false)");
  expect(notes).toContain("tuned for different rules (later=false)");
});
