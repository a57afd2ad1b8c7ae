import { expect, test } from "vitest";
import { cardlab, cardlabJson, readText, scratch } from "../support/cli.js";

test.each([
  ["scoundrel", "mine.ts"],
  ["golf4", "mine.js"],
  ["golf6", "bots/mine.ts"],
  ["scat", "mine.mjs"],
])("the %s starter, as %s, is measured by the command that is printed", async (game, file) => {
  const cwd = scratch();
  const { stdout } = await cardlab(["new", game, file], { cwd });
  const next = stdout.match(/^ {2}cardlab (bench .*greedy)$/m)?.[1];
  const { results } = await cardlabJson(`${next} --games 200 --in-thread`, { cwd });
  expect(results[0]).toMatchObject({ bot: `./${file}`, games: 200 });
  // Random play averages -176 in Scoundrel, and wins under 1% of matches against greedy.
  if (game === "scoundrel") expect(results[0].meanScore).toBeGreaterThan(-170);
  else expect(results[0].winRate).toBeGreaterThan(0.2);
});

test("a file that exists is left as it is", async () => {
  const cwd = scratch({ "mine.ts": "my work" });
  expect(await cardlab("new scat mine.ts", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readText(cwd, "mine.ts")).toBe("my work");
});

test("another language is pointed to the Python example", async () => {
  expect(await cardlab("new scat mine.py")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bot.py"),
  });
});
