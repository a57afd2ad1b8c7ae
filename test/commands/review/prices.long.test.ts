// Whether prices and worths are true, against results that are measured by playing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulatedPlayer } from "../../../scripts/studies/fit/simulated.js";
import { writeInOrder } from "../../../scripts/studies/records.js";
import { bestOf, priceChoice } from "../../../src/ai/review/pricing.js";
import { bench } from "../../../src/commands/bench/command.js";
import { review } from "../../../src/commands/review/command.js";
import { winShare } from "../../../src/core/seats.js";
import { Seeds } from "../../../src/run/jobs/seeds.js";
import { loadEvaluator } from "../../../src/run/load/evaluator.js";
import { loadBot } from "../../../src/run/load/load.js";
import { resolveBot } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { loadReviewer } from "../../../src/run/load/reviewer.js";
import { cardlabJson, ROOT, readText, scratch } from "../../support/cli.js";
import { logOf } from "../../support/logs.js";

/** One correction serves every player, and a move that a sound player picks is a little better than its rating. */
const TOLERANCE = 0.2;

test.each([
  ["golf4", "memory", 1200],
  ["golf4", "greedy", 1200],
  ["golf6", "greedy", 1000],
  ["scat", "greedy", 1500],
  ["scoundrel", "casual", 500],
])(
  "in %s, the prices of %s against the expert add up to its opening chance less its win rate",
  async (name, bot, games) => {
    const { spec } = await resolveGame(name);
    const { cursor, evaluator, kinds } = await loadReviewer(spec, undefined, "quick");
    const [player, expert] = [await loadBot(await resolveBot(bot, spec), spec), await opponentOf(name)];
    const seeds = new Seeds("prices");
    const seats = cursor.seats.length;
    let [prices, shortfall, squares] = [0, 0, 0];
    for (let game = 0; game < games; game++) {
      const seat = game % seats;
      const lineup = cursor.seats.map((each) =>
        each === seat ? player(seeds.bot(game)) : expert(seeds.opponent(game)),
      );
      cursor.start({ seed: seeds.deal(Math.floor(game / seats)) }, lineup);
      // Two experts who take turns to start have even chances.
      const opening = seats > 1 ? 1 / seats : bestOf(evaluator.evaluate(cursor.position())).chance;
      let priced = 0;
      while (!cursor.state.over) {
        const move = cursor.ask();
        if (cursor.state.seat === seat) {
          const { best, played } = priceChoice(evaluator, kinds, cursor.position(), move, move);
          priced += best.chance - played.chance;
        }
        cursor.play(move);
      }
      const lost = opening - winShare(cursor.state, seat, seats);
      prices += priced / games;
      shortfall += lost / games;
      squares += (priced - lost) ** 2 / games;
    }
    const noise = 1.96 * Math.sqrt(squares / games);
    console.log(
      `${name} ${bot}: prices ${prices.toFixed(3)}, shortfall ${shortfall.toFixed(3)} ± ${noise.toFixed(3)}`,
    );
    expect(Math.abs(prices - shortfall)).toBeLessThan(TOLERANCE * shortfall + noise);
  },
);

async function opponentOf(name: string) {
  const { spec } = await resolveGame(name);
  return name === "scoundrel"
    ? (await loadEvaluator(spec)).policy()
    : loadBot(await resolveBot("expert", spec), spec);
}

async function logsOf(name: string, bot: string, games: number): Promise<string> {
  const play = await simulatedPlayer(name, bot, "worth");
  const logs = Array.from({ length: games }, (_, index) => {
    const { record, game, rules, moves } = play(index);
    return JSON.stringify(logOf(game, rules, { seed: record.seed, moves, seat: index % game.seats }));
  });
  const file = join(scratch(), "games.jsonl");
  writeFileSync(file, logs.join("\n"));
  return file;
}

test("in golf4, greedy gains more from its slots than from what it keeps, by its records and by playing again", async () => {
  const [game, bot, rules] = ["golf4", "greedy", "rounds=3"];
  const play = await simulatedPlayer(game, bot, "worth", rules);
  const folder = scratch();
  writeInOrder(
    folder,
    Array.from({ length: 150 }, (_, index) => play(index).record),
  );
  const [recorded] = (await review({ records: [folder], effort: "quick", workers: 1 })).players;
  const [played] = (await review({ game, bot, rules, games: 400, workers: 1 })).players;
  for (const { leaks } of [recorded, played]) {
    const kinds = leaks.map(({ kind }) => kind);
    expect(kinds.indexOf("slot")).toBeLessThan(kinds.indexOf("keep"));
  }
  for (const gained of played.leaks.filter(({ worth }) => worth !== undefined)) {
    const told = recorded.leaks.find(({ kind }) => kind === gained.kind);
    expect(told?.worthLow).toBeLessThan(gained.worthHigh as number);
    expect(told?.worthHigh).toBeGreaterThan(gained.worthLow as number);
  }
});

test("levels that are too easy for their players get the command that corrects them", async () => {
  const levels = join(ROOT, "levels/scoundrel.json");
  const tuned: { name: string; rules: { health: number } }[] = JSON.parse(readText(levels)).levels;
  const stronger = "casual:skill=0.8";
  const logs: string[] = [];
  for (const { name, rules } of tuned) {
    const play = await simulatedPlayer("scoundrel", stronger, name, `health=${rules.health}`);
    for (let index = 0; index < 150; index++) {
      const { record, game, rules, moves } = play(index);
      const { seen, moves: written } = logOf(game, rules, { seed: record.seed, moves, seat: 0 });
      logs.push(JSON.stringify({ game: "scoundrel", level: name, seen, moves: written }));
    }
  }
  const records = [join(scratch({ "logs.jsonl": logs.join("\n") }), "logs.jsonl")];
  const result = await review({ records, levels, effort: "quick", workers: 1 });
  const hard = result.levels?.at(-1);
  expect(hard?.adjustedLow).toBeGreaterThan(hard?.target as number);
  const retuned = await cardlabJson([...(result.correction?.tune ?? []), "--tolerance", "0.04"], {
    cwd: scratch(),
  });
  const rules = `health=${retuned.levels.at(-1).value}`;
  const { results } = await bench({ game: "scoundrel", bots: [stronger], rules, games: 2000, workers: 1 });
  console.log(hard?.adjusted, result.correction?.player, rules, results[0].winRate);
  // A point of health is worth about five points of win rate.
  expect(Math.abs(results[0].winRate - 0.3)).toBeLessThan(0.08);
});

test("in logs, a player who only forgets is told so, and one who never does is not", async () => {
  const shareOf = async (bot: string): Promise<number> => {
    const records = [await logsOf("golf4", bot, 30)];
    const [{ leaks, lostPerGame }] = (await review({ records, effort: "quick", workers: 1 })).players;
    return (leaks.find(({ kind }) => kind === "memory")?.lostPerGame ?? 0) / lostPerGame;
  };
  expect(await shareOf("expert:capacity=4,decay=0.5,confusion=0.05")).toBeGreaterThan(0.5);
  expect(await shareOf("greedy")).toBe(0);
});

test.each([
  ["scoundrel", "greedy:fleeAt=100", "flee", "flees too little", 30],
  ["golf4", "greedy:knockAt=25", "knock", "knocks too early", 20],
  // The usual opponent knocks soon itself, which hides much of this leak.
  ["golf4", "greedy:knockAt=-6", "knock", "knocks too late", 20, "greedy:knockAt=0"],
  ["scat", "greedy:knockAt=10", "knock", "knocks too early", 40],
  ["scat", "greedy:knockAt=31", "knock", "knocks too late", 40],
])("in %s the leak planted in %s comes first", async (game, bot, kind, about, games, vs = undefined) => {
  const [player] = (await review({ game, bot, vs, games, prove: 0, workers: 1 })).players;
  expect(player.leaks[0]).toMatchObject({ kind, about });
});

test("the expert's own report is nearly empty, and its luck is most of its noise", async () => {
  const [player] = (await review({ game: "golf6", bot: "expert", games: 160, rules: "rounds=3", workers: 1 }))
    .players;
  expect(player.lostPerGame).toBeLessThan(0.01);
  expect(player.adjustedHigh - player.adjustedLow).toBeLessThan(
    0.8 * (player.winRateHigh - player.winRateLow),
  );
});

test("a person who knocks too early is told that mending it gains most", async () => {
  const play = await simulatedPlayer("scat", "greedy:knockAt=20", "early", "lives=2");
  const folder = scratch();
  writeInOrder(
    folder,
    Array.from({ length: 150 }, (_, index) => play(index).record),
  );
  const [{ leaks }] = (await review({ records: [folder], inThread: true })).players;
  // In 1,600 matches played again with the leak mended, this bot gained 18 points.
  expect(leaks[0].kind).toBe("knock");
  expect(Math.abs(Number(leaks[0].worth) - 0.18)).toBeLessThan(0.06);
});
