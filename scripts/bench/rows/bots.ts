import { solve } from "../../../src/commands/solve/command.js";
import { ratioRow, type Work } from "../ratio.js";
import { oneIn, type Row } from "../row.js";
import { benchWork, dealOnly, timed } from "../works.js";

const solver: Work = {
  unit: "deals",
  seconds: 3,
  firstSize: 1000,
  run: (games, seed, settings) =>
    timed(settings, async () => {
      const { deals, seconds } = await solve({ games, seed, workers: 1 });
      return { count: deals, seconds };
    }),
};

function botRow(game: string, bot: string, atLeast: number, work: Work): Row {
  return ratioRow({
    name: `${game}-${bot}`,
    what: `${game} ${bot}, of the deal-only loop`,
    work,
    against: dealOnly(game),
    atLeast,
    format: game === "scoundrel" ? oneIn : undefined,
  });
}

function playRow(game: string, bot: string, atLeast: number, firstSize: number): Row {
  return botRow(
    game,
    bot,
    atLeast,
    benchWork(game, bot, { firstSize, seconds: game === "scoundrel" ? 3 : 2 }),
  );
}

export const rows: Row[] = [
  botRow("scoundrel", "solver", 1 / 160, solver),
  playRow("scoundrel", "expectimax:depth=0", 1 / 250, 2000),
  // The fastest setting that wins 85%.
  playRow("scoundrel", "expectimax:samples=4,score=false", 1 / 500, 500),
  playRow("scoundrel", "expectimax", 1 / 100_000, 30),
  ...["golf4", "golf6", "scat"].flatMap((game) => [
    playRow(game, "memory", 0.03, 10_000),
    playRow(game, "expert", 0.004, 1000),
    playRow(game, "expert:depth=0", 0.015, 2000),
  ]),
];
