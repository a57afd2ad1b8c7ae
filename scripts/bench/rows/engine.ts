import { ratioRow } from "../ratio.js";
import { type Row, times } from "../row.js";
import { benchWork, dealOnly, loopWork } from "../works.js";

const MILLION = 1_000_000;
const GAMES_CHECKED = 200;

function engineRow(game: string, bot: string, atLeast: number, firstSize: number, repeats?: number): Row {
  return ratioRow({
    name: `${game}-${bot}`,
    what: `${game} ${bot}, of the deal-only loop`,
    work: benchWork(game, bot, { firstSize, seconds: 3.5 }),
    against: dealOnly(game),
    atLeast,
    repeats,
  });
}

export const rows: Row[] = [
  engineRow("scoundrel", "random", 0.4, 2 * MILLION, 5),
  engineRow("scoundrel", "greedy", 0.04, 100_000),
  engineRow("golf4", "greedy", 0.2, 100_000),
  engineRow("golf6", "greedy", 0.2, 100_000),
  engineRow("scat", "greedy", 0.2, 100_000),
  ratioRow({
    name: "boardgame.io",
    what: "scoundrel random, against boardgame.io",
    check: async () => void (await import("../same-rules.js")).checkSameRules(GAMES_CHECKED),
    work: benchWork("scoundrel", "random", { firstSize: 2 * MILLION }),
    against: { ...loopWork("boardgame", "games", 1000), seconds: 1 },
    atLeast: 500,
    format: times,
  }),
];
