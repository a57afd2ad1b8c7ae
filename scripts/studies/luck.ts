// Checks `review`'s win rate with the luck taken out: how many games it saves, and whether its interval covers.
// Usage: node dist/scripts/studies/luck.js [GAMES] [GAME:BOT...]. It prints the table of reports/checks.md.

import { resolveOpponents } from "../../src/commands/simulation/opponents.js";
import { type Move, WIN } from "../../src/core/game.js";
import { bench } from "../../src/index.js";
import { formatFigure, rateText } from "../../src/report/figure.js";
import { GameRunner } from "../../src/run/jobs/game-runner.js";
import { resolveBots } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { loadReviewer } from "../../src/run/load/reviewer.js";
import { addSample, controlledMean, type FoldedMoments } from "../../src/stats/control-variates.js";
import { type Estimate, wilson } from "../../src/stats/intervals.js";
import { markdownTable } from "./markdown.js";

const PLAYERS = [
  ...["greedy", "casual", "expectimax:depth=0"].map((bot) => `scoundrel:${bot}`),
  ...["golf4", "golf6", "scat"].flatMap((game) => [`${game}:memory`, `${game}:expert`]),
];
const SEED = "luck";
const SHORT_RUN = 20;
const TRUTH_GAMES = 20_000;

/** A game's result, and then its luck. */
type Sample = readonly number[];

async function play(name: string, bot: string, games: number): Promise<Sample[]> {
  const { game, spec } = await resolveGame(name);
  const [bots, opponents] = [
    await resolveBots([bot], spec),
    await resolveOpponents(undefined, { game, spec }),
  ];
  const plan = { job: "play", game: spec, seed: SEED, bots, ...opponents, tries: game.seats, options: {} };
  const runner = await GameRunner.open({ plan, from: 0, to: games, onFault: "stop", moveTimeout: 10 });
  const reviewer = await loadReviewer(spec);
  return Array.from({ length: games }, (_, number) => {
    const moves: Move[] = [];
    runner.watcher = { beforeMove: (move) => void moves.push(move) };
    const result = runner.play(0, number) / WIN;
    return [result, ...reviewer.luckOf({ seed: runner.dealSeed(number), moves }, runner.seatIn(number))];
  });
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

function inPairs(games: readonly Sample[]): Sample[] {
  return inGroups(games, 2).map(([first, second]) =>
    first.map((value, place) => (value + second[place]) / 2),
  );
}

function meanOf(samples: readonly Sample[], withLuck = true): Estimate {
  const moments: FoldedMoments = [];
  for (const [place, [result, ...luck]] of samples.entries())
    addSample(moments, place, result, withLuck ? luck : [0]);
  return controlledMean(moments);
}

function saving(samples: readonly Sample[]): string {
  const [plain, adjusted] = [false, true]
    .map((withLuck) => meanOf(samples, withLuck))
    .map(({ low, high }) => high - low);
  return ((plain / adjusted) ** 2).toFixed(1);
}

const [count = "1000", ...chosen] = process.argv.slice(2);
const rows: string[][] = [];
const cover = { hits: 0, runs: 0 };
for (const player of chosen.length > 0 ? chosen : PLAYERS) {
  const [game, bot] = player.split(/:(.*)/);
  const games = await play(game, bot, Number(count));
  const { results, opponent } = await bench({
    game,
    bots: [bot],
    games: TRUTH_GAMES,
    seed: "truth",
    inThread: true,
  });
  const [{ winRate }] = results;
  const asReviewed = (some: readonly Sample[]): readonly Sample[] =>
    opponent === undefined ? some : inPairs(some);
  const shortRuns = inGroups(games, SHORT_RUN).map((some) => meanOf(asReviewed(some)));
  cover.hits += shortRuns.filter(({ low, high }) => low <= winRate && winRate <= high).length;
  cover.runs += shortRuns.length;
  const paired = opponent === undefined ? "" : saving(inPairs(games));
  rows.push([
    game,
    bot,
    rateText(results[0]),
    formatFigure("rate", meanOf(asReviewed(games))),
    saving(games),
    paired,
  ]);
  console.error(rows.at(-1)?.join("  "));
}
console.log(markdownTable(["game", "bot", "true rate", "adjusted", "saving", "saving in pairs"], rows));
console.log(
  `\nOf ${cover.runs} runs of ${SHORT_RUN} games, ${formatFigure("rate", wilson(cover.hits, cover.runs))} covered the true rate.`,
);
