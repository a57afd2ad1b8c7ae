import { bundledBot } from "../../../src/bot-entry.js";
import { type AnyGame, rulesOf } from "../../../src/core/game.js";
import { Referee } from "../../../src/core/referee.js";
import { everySeat } from "../../../src/core/seats.js";
import { GAMES } from "../../../src/games/index.js";
import { ratioRow, type Work } from "../ratio.js";
import { type Row, times } from "../row.js";
import { benchWork, dealOnly, loopWork } from "../works.js";

const MILLION = 1_000_000;
const TURNS_SAMPLE = 2000;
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

/** Counts turns, from the mean length of a round in `TURNS_SAMPLE` matches. */
function turnsWork(name: string, players: number): Work {
  const rounds = benchWork(name, "greedy", { rules: { players }, firstSize: 40_000 });
  let turnsARound: number | undefined;
  return {
    ...rounds,
    unit: "turns",
    async run(...given) {
      turnsARound ??= meanTurns(name, players);
      const { count, seconds } = await rounds.run(...given);
      return { count: count * turnsARound, seconds };
    },
  };
}

function meanTurns(name: string, players: number): number {
  const game = GAMES.find((each) => each.name === name) as AnyGame;
  const rules = rulesOf(game, { players });
  const referee = new Referee(game, rules);
  const makers = everySeat(players).map(() => bundledBot("greedy", { game, rules }));
  let [turns, rounds] = [0, 0];
  for (let seed = 0; seed < TURNS_SAMPLE; seed++) {
    referee.start(
      makers.map((make) => make(seed)),
      seed,
    );
    referee.playOut();
    turns += referee.state.turns;
    rounds += referee.state.rounds;
  }
  return turns / rounds;
}

export const rows: Row[] = [
  engineRow("scoundrel", "random", 0.58, 2 * MILLION, 5),
  engineRow("scoundrel", "greedy", 0.04, 100_000),
  engineRow("golf4", "greedy", 0.28, 100_000),
  engineRow("golf6", "greedy", 0.39, 100_000),
  engineRow("scat", "greedy", 0.31, 100_000),
  ...["golf4", "golf6", "scat"].map((game) =>
    ratioRow({
      name: `${game}-four-players`,
      what: `${game} with four greedy players, of two`,
      work: turnsWork(game, 4),
      against: turnsWork(game, 2),
      atLeast: 0.8,
    }),
  ),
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
