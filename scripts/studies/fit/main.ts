// Prints the tables of docs/fit.md: node dist/scripts/studies/fit/main.js [PLAYERS]
import { mean, rootMeanSquare } from "simple-statistics";
import { bench } from "../../../src/commands/bench/command.js";
import { fitPlayers, type PlayerFit } from "../../../src/commands/fit/analysis.js";
import { formatRate } from "../../../src/report/format.js";
import { parseCount } from "../../../src/run/input/numbers.js";
import { wilson } from "../../../src/stats/intervals.js";
import { markdownTable } from "../markdown.js";
import { SEED } from "../runs.js";
import { simulatedPlayer } from "./simulated.js";

const PLAYERS = parseCount("PLAYERS", process.argv[2] ?? 200);
const GAMES_EACH = 20;
const STRANGERS_GAMES = 100;
const BENCH_GAMES = 2000;
/** For each game, bots that are not the model. */
const STRANGERS = {
  golf4: ["greedy", "memory"],
  golf6: ["greedy", "memory"],
  scat: ["greedy", "memory"],
  scoundrel: ["greedy", "expectimax:depth=0"],
};

async function fitBot(game: string, bot: string, games: number): Promise<PlayerFit> {
  const play = await simulatedPlayer(game, bot, `${SEED}/${bot}`);
  return (await fitPlayers(Array.from({ length: games }, (_, index) => play(index)))).players[0];
}

/** The players' skills are spread evenly from 0 to 1. */
async function recovery(game: string): Promise<string[]> {
  const fits: (PlayerFit & { truth: number })[] = [];
  for (let player = 0; player < PLAYERS; player++) {
    const truth = (player + 0.5) / PLAYERS;
    const bot = `${game === "scoundrel" ? "casual" : "dial"}:skill=${truth}`;
    fits.push({ truth, ...(await fitBot(game, bot, GAMES_EACH)) });
  }
  const errors = fits.map(({ skill, truth }) => skill - truth);
  const covered = wilson(
    fits.filter((fit) => fit.skillLow <= fit.truth && fit.truth <= fit.skillHigh).length,
    PLAYERS,
  );
  return [
    game,
    mean(errors).toFixed(3),
    rootMeanSquare(errors).toFixed(3),
    mean(fits.map(({ skillLow, skillHigh }) => skillHigh - skillLow)).toFixed(2),
    formatRate(covered.value, covered.low, covered.high),
    `${fits.filter(({ poorFit }) => poorFit).length} of ${PLAYERS}`,
  ];
}

async function standIn(game: string, bot: string): Promise<string[]> {
  const { player, skill, poorFit, offScale } = await fitBot(game, bot, STRANGERS_GAMES);
  const { results } = await bench({ game, bots: [bot, player], games: BENCH_GAMES, seed: SEED, workers: 1 });
  const rates = results.map(({ winRate, winRateLow, winRateHigh }) =>
    formatRate(winRate, winRateLow, winRateHigh),
  );
  return [
    game,
    `\`${bot}\``,
    offScale === null ? skill.toFixed(2) : `${offScale} ${skill}`,
    poorFit ? "yes" : "no",
    ...rates,
  ];
}

const [recovered, stoodIn]: string[][][] = [[], []];
for (const [game, bots] of Object.entries(STRANGERS)) {
  console.error(game);
  recovered.push(await recovery(game));
  for (const bot of bots) stoodIn.push(await standIn(game, bot));
}
console.log(
  markdownTable(
    [
      "game",
      "mean error",
      "typical error (RMS)",
      "width of the interval",
      "covers the truth",
      "called a bad fit",
    ],
    recovered,
  ),
);
console.log();
console.log(
  markdownTable(
    ["game", "player", "fitted skill", "called a bad fit", "its win rate", "its stand-in's"],
    stoodIn,
  ),
);
