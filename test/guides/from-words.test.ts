// A strategy card's words must be enough to play it. Each bot in from-words/ was written from its guide.md and the
// rules alone. When a card is remade, change its bot from the new words, without looking at the card's code or data.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import type { BotInput } from "../../src/index.js";
import golf4 from "./from-words/golf4.js";
import golf6 from "./from-words/golf6.js";
import scat from "./from-words/scat.js";
import scoundrel from "./from-words/scoundrel.js";

const folder = mkdtempSync(join(tmpdir(), "cardlab-from-words-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The moves of each game, from games.csv. */
async function movesOf(game: string, bot: BotInput, games: number, vs?: string): Promise<string[]> {
  const out = mkdtempSync(join(folder, game));
  await bench({ game, bots: [bot], vs, games, seed: 1, workers: 1, record: true, out });
  const [header, ...rows] = readFileSync(join(out, "games.csv"), "utf8").trim().split(/\r?\n/);
  const column = header.split(",").indexOf("moves");
  return rows.map((row) => row.split(",")[column]);
}

test.each([
  { game: "scoundrel", reader: scoundrel, games: 300 },
  { game: "golf4", reader: golf4, games: 100, vs: "greedy" },
  // `greedy` seldom knocks while a card is still unseen, and `random` often does.
  { game: "golf4", reader: golf4, games: 40, vs: "random" },
  { game: "golf6", reader: golf6, games: 60, vs: "greedy" },
  { game: "scat", reader: scat, games: 150, vs: "greedy" },
])(
  "a reader of the card for $game makes the moves of `guide` in $games games",
  async ({ game, reader, games, vs }) => {
    const read = await movesOf(game, reader, games, vs);
    const played = await movesOf(game, "guide", games, vs);
    expect(new Set(played).size).toBe(games);
    for (const [index, moves] of played.entries()) expect(read[index], `game ${index + 1}`).toBe(moves);
  },
);
