import { cpSync, existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { levelWarning } from "../../src/run/bot-files/levels.js";
import { formatPresets, readPresets } from "../../src/run/bot-files/presets.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { cardlab, ROOT, readText, scratch } from "../support/cli.js";

const STORED = join(ROOT, "test/stored/presets.json");
const golf4 = (await resolveGame("golf4")).spec;

/** A copy of the stored file with its first level changed. */
function edited(level: (stored: Record<string, object>) => object, top: object = {}) {
  const presets = JSON.parse(readText(STORED));
  const levels = [{ ...presets.levels[0], ...level(presets.levels[0]) }];
  return join(scratch({ "presets.json": JSON.stringify({ ...presets, levels, ...top }) }), "presets.json");
}

test("a stored level opens as the bot that was tuned, and is written back the same", async () => {
  const label = `${STORED}#Easy`;
  expect(await resolveBot(label, golf4)).toMatchObject({
    label,
    name: "greedy",
    params: { knockAt: 14, takeAt: 3 },
  });
  expect(formatPresets(readPresets(STORED), ".")).toBe(readText(STORED));
});

test("a file that Windows tools saved reads the same", () => {
  const text = `\uFEFF${readText(STORED).replaceAll("\n", "\r\n")}`;
  const folder = scratch({ "8.json": text, "16.json": Buffer.from(text, "utf16le") });
  for (const name of ["8.json", "16.json"])
    expect(readPresets(join(folder, name))).toEqual(readPresets(STORED));
});

test("a level warns under other rules, and if it did not reach its target", async () => {
  const easy = await resolveBot(`${STORED}#easy`, golf4);
  expect(levelWarning(easy, golf4)).toBeUndefined();
  expect(levelWarning(easy, (await resolveGame("golf4", "jokers=0")).spec)).toContain(
    "tuned for different rules (jokers=2)",
  );
  expect(levelWarning(await resolveBot(`${STORED}#hard`, golf4), golf4)).toContain(
    "did not reach its target",
  );
});

test("a level is refused if its bot's version or weights are not these", async () => {
  const newer = edited(({ bot }) => ({ bot: { ...bot, version: 99 } }));
  await expect(resolveBot(`${newer}#easy`, golf4)).rejects.toThrow(
    /version 99 of greedy.*tune the level again/,
  );
  const dial = await resolveBot("dial", golf4);
  const retrained = edited(() => ({ bot: { ...dial, weights: { ...dial.weights, hash: "0" } } }));
  await expect(resolveBot(`${retrained}#easy`, golf4)).rejects.toThrow(/weights .* are not the ones/);
  const stripped = edited(() => ({ bot: { ...dial, weights: undefined } }));
  await expect(resolveBot(`${stripped}#easy`, golf4)).rejects.toThrow(/names no weights/);
});

test("a wrong game, name or file gets a message that says what is there", async () => {
  await expect(resolveBot(`${STORED}#easy`, (await resolveGame("scat")).spec)).rejects.toThrow(
    "holds levels for golf4, not scat",
  );
  await expect(resolveBot(`${STORED}#hrad`, golf4)).rejects.toThrow('Did you mean "hard"?');
  await expect(resolveBot(STORED, golf4)).rejects.toThrow("It has: easy, normal, hard");
  await expect(resolveBot(`${edited(() => ({}), { format: 2 })}#easy`, golf4)).rejects.toThrow(
    "from a newer cardlab",
  );
  await expect(resolveBot(`${edited(() => ({ winRate: 75 }))}#easy`, golf4)).rejects.toThrow(
    "levels.0.winRate",
  );
});

test("a level on a user's own bot runs only when allowed, moves with its project, and notices an edit", async () => {
  const home = scratch();
  const [first, cwd] = [join(home, "first"), join(home, "moved")];
  cpSync(join(ROOT, "examples/starters/golf4.ts"), join(first, "bot.ts"));
  const code = `${readText(first, "bot.ts")}\nimport { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\n`;
  writeFileSync(join(first, "bot.ts"), code);
  const tuning =
    "tune golf4 --player greedy --bot ./bot.ts --vary knockAt --target easy=0.7 --tolerance 0.1 --workers 1 --out levels";
  expect(await cardlab(tuning, { cwd: first })).toMatchObject({ status: 0 });
  expect(readText(first, "levels/presets.json")).not.toContain(home);
  for (const file of ["bot.ts", "levels/presets.json"]) cpSync(join(first, file), join(cwd, file));
  renameSync(first, join(home, "gone"));

  const bench = "bench golf4 greedy --vs levels/presets.json#easy --games 20 --workers 1";
  expect(await cardlab(bench, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--allow-code"),
  });
  expect(existsSync(join(cwd, "ran"))).toBe(false);
  expect(await cardlab(`${bench} --allow-code`, { cwd })).toMatchObject({ status: 0 });
  expect(existsSync(join(cwd, "ran"))).toBe(true);
  writeFileSync(join(cwd, "bot.ts"), code.replace("<= knockAt", "< knockAt"));
  expect(await cardlab(`${bench} --allow-code`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has changed"),
  });
});

test("code that is written into a presets file is never run, even when code is allowed", async () => {
  const source = {
    kind: "file",
    path: "./none.ts",
    hash: "0",
    bundle: { code: "throw 'ran'", sourceMap: "" },
  };
  const path = edited(({ bot }) => ({ bot: { ...bot, source } }));
  await expect(resolveBot(`${path}#easy`, golf4, true)).rejects.toThrow(/cannot read .*none\.ts/);
});
