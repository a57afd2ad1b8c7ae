// Checks the intervals of `fit` on bots of many styles, and prints the table of reports/checks.md.
// Usage: node dist/scripts/studies/fit/main.js [SEED] [GAME...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootMeanSquare } from "simple-statistics";
import { bench } from "../../../src/commands/bench/command.js";
import { fit as fitPeople } from "../../../src/commands/fit/command.js";
import { rateText } from "../../../src/report/figure.js";
import { Z_95 } from "../../../src/stats/intervals.js";
import { markdownTable } from "../markdown.js";
import { writeInOrder } from "../records.js";
import { SEED } from "../runs.js";
import { simulatedPlayer } from "./simulated.js";

const BENCH_GAMES = 3000;
const FORGETFUL = ["memory", "memory:capacity=2,confusion=0.15", "memory:capacity=all,decay=0,confusion=0"];
/** For each game, how many games a player has, and bots that are not the stand-in. */
const STRANGERS: Record<string, [games: number, bots: string[]]> = {
  golf4: [20, ["greedy", "greedy:knockAt=10", "greedy:knockAt=-2", "greedy:takeAt=7", "guide", ...FORGETFUL]],
  golf6: [20, ["greedy", "greedy:takeAt=1", "greedy:takeAt=8", "greedy:takeAt=15", "guide", ...FORGETFUL]],
  scat: [30, ["greedy", "greedy:knockAt=20", "greedy:knockAt=30", "greedy:takeAt=8", "guide", ...FORGETFUL]],
  scoundrel: [50, ["greedy", "greedy:fleeAt=100", "greedy:fleeAt=5", "guide", "expectimax:depth=0"]],
};
const [seed = SEED, ...named] = process.argv.slice(2);

async function rowFor(game: string): Promise<string[]> {
  const [games, bots] = STRANGERS[game];
  const folder = mkdtempSync(join(tmpdir(), "cardlab-fit-"));
  const plays = await Promise.all(bots.map((bot) => simulatedPlayer(game, bot, `${seed}/${bot}`)));
  writeInOrder(
    folder,
    plays.flatMap((play) => Array.from({ length: games }, (_, index) => play(index).record)),
  );
  const { players } = await fitPeople({ records: folder, seed, inThread: true }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const { results } = await bench({ game, bots, games: BENCH_GAMES, seed, inThread: true });
  const trials = players.map((player, place) => {
    const truth = results[place].winRate;
    console.error(`${game} ${bots[place]}: wins ${rateText(results[place])}, fitted ${rateText(player)}`);
    const { winRate, winRateLow: low, winRateHigh: high } = player;
    return { held: low <= truth && truth <= high, error: winRate - truth, stated: (high - low) / 2 / Z_95 };
  });
  const errors = [trials.map(({ error }) => error), trials.map(({ stated }) => stated)];
  const held = `${trials.filter((trial) => trial.held).length} of ${trials.length}`;
  return [
    game,
    String(games),
    held,
    errors.map((each) => (100 * rootMeanSquare(each)).toFixed(1)).join(" / "),
  ];
}

const rows = [];
for (const game of named.length > 0 ? named : Object.keys(STRANGERS)) rows.push(await rowFor(game));
console.log(markdownTable(["game", "games each", "held", "error / stated"], rows));
