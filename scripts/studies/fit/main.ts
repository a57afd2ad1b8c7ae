// Prints the table of docs/fit.md: node dist/scripts/studies/fit/main.js [SEED] [GAME...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bench } from "../../../src/commands/bench/command.js";
import { fit as fitPeople } from "../../../src/commands/fit/command.js";
import { rateText } from "../../../src/report/figure.js";
import type { GameRecord } from "../../../src/run/logs/records.js";
import { markdownTable } from "../markdown.js";
import { writeInOrder } from "../records.js";
import { SEED } from "../runs.js";
import { simulatedPlayer } from "./simulated.js";

const GAMES_EACH = 100;
const BENCH_GAMES = 4000;
/** For each game, bots that are not the model. */
const STRANGERS: Record<string, string[]> = {
  golf4: ["greedy", "memory"],
  golf6: ["greedy", "memory"],
  scat: ["greedy", "memory"],
  scoundrel: ["greedy", "expectimax:depth=0"],
};
const [seed = SEED, ...named] = process.argv.slice(2);

async function rowsFor(game: string): Promise<string[][]> {
  const folder = mkdtempSync(join(tmpdir(), "cardlab-fit-"));
  const bots = STRANGERS[game];
  const records: GameRecord[] = [];
  for (const bot of bots) {
    const play = await simulatedPlayer(game, bot, `${seed}/${bot}`);
    for (let index = 0; index < GAMES_EACH; index++) records.push(play(index).record);
  }
  writeInOrder(folder, records);
  const { players } = await fitPeople({ records: folder, inThread: true }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const rows = [];
  for (const [index, bot] of bots.entries()) {
    const { player, winRateLow, winRateHigh } = players[index];
    const { results } = await bench({ game, bots: [bot, player], games: BENCH_GAMES, seed, inThread: true });
    const rates = results.map((each) => rateText(each));
    const stated = [winRateLow, winRateHigh].map((rate) => (100 * rate).toFixed(0)).join(" to ");
    const error = (100 * (results[1].winRate - results[0].winRate)).toFixed(1);
    rows.push([game, `\`${bot}\``, rates[0], `\`${player}\``, rates[1], error, stated]);
    console.error(rows[index].join(" | "));
  }
  return rows;
}

const rows = [];
for (const game of named.length > 0 ? named : Object.keys(STRANGERS)) rows.push(...(await rowsFor(game)));
console.log(markdownTable(["game", "player", "wins", "stand-in", "wins", "off by", "stated interval"], rows));
