import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { GAMES } from "../../src/games/index.js";
import { findLevel } from "../../src/run/bot-files/levels.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";

// When one of these fails, a bot has changed under the levels: scripts/levels.ts makes them again.
test.for(GAMES)("the levels of $name were tuned on today's bots and rules, for each table", async (game) => {
  for (const players of game.seats === 1 ? [undefined] : [2, 3, 4, 5, 6]) {
    const { spec } = await resolveGame(game.name, players && { players });
    for (const [name, shares] of Object.entries({ easy: 1.5, normal: 1, hard: 0.6 })) {
      const { presets, level } = findLevel(name, spec);
      expect([presets.game, level.reached]).toEqual([spec, true]);
      expect(level.target).toBeCloseTo(shares / (players ?? 2), 3);
      for (const bot of [level.player, level.bot ?? level.player])
        expect(await resolveBot(bot.label, spec)).toEqual(bot);
    }
  }
});

test("a point of a shipped curve is what those games give today", async () => {
  const { presets, level } = findLevel("normal", (await resolveGame("scat")).spec);
  // A point that only the scan measured was played from the first game of the search's seed.
  const [{ value, games, winRate }] = presets.curve
    .toSorted((a, b) => Math.abs(a.winRate - 0.6) - Math.abs(b.winRate - 0.6))
    .filter(({ games }) => games === presets.curve.at(-1)?.games);
  const seed = `${presets.seed}/search`;
  const { results } = await bench({
    game: "scat",
    bots: [level.player.label],
    vs: `dial:skill=${value}`,
    games,
    seed,
    workers: 1,
  });
  expect(results[0].winRate).toBe(winRate);
});

test("a Scoundrel level that is named as a bot says which rules to give", async () => {
  await expect(resolveBot("hard", (await resolveGame("scoundrel")).spec)).rejects.toThrow(
    /not a bot.*--rules health=\d+/,
  );
});
