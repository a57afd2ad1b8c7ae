import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { GAMES } from "../../src/games/index.js";
import { findLevel, SHIPPED_LEVELS } from "../../src/run/levels.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { restoreBot } from "../../src/run/load/restore.js";

// When one of these fails, a bot has changed under the levels: scripts/levels.ts makes them again.
test.for(GAMES.map(({ name }) => name))(
  "the levels of %s were tuned on today's bots and default rules",
  async (game) => {
    const { spec } = await resolveGame(game);
    for (const name of SHIPPED_LEVELS) {
      const { presets, level } = findLevel(name, spec);
      // A file from before a switch existed does not name it.
      expect([spec, level.reached]).toMatchObject([presets.game, true]);
      await restoreBot(level.player, spec);
      if (level.bot !== undefined)
        expect(await resolveBot(name, spec)).toMatchObject({ label: name, name: "dial" });
    }

    // A point that only the scan measured was played from the first game of the search's seed.
    const { presets, level } = findLevel("normal", spec);
    const scanned = presets.curve.filter(({ games }) => games === presets.curve[0].games);
    const { value, games, winRate } = scanned[Math.floor(scanned.length / 2)];
    const turned = level.bot === undefined ? { rules: { health: value } } : { vs: `dial:skill=${value}` };
    const { results } = await bench({
      game,
      bots: [level.player.label],
      ...turned,
      games,
      seed: `${presets.seed}/search`,
      workers: 1,
    });
    expect(results[0].winRate).toBe(winRate);
  },
);

test("a Scoundrel level that is named as a bot says which rules to give", async () => {
  await expect(resolveBot("hard", (await resolveGame("scoundrel")).spec)).rejects.toThrow(
    /not a bot.*--rules health=\d+/,
  );
});
