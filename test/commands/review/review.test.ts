import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeInOrder } from "../../../scripts/studies/records.js";
import { Reviewer } from "../../../src/ai/review/reviewer.js";
import { RolloutEvaluator } from "../../../src/ai/rollout-evaluator.js";
import { defineStrategy, golf4, rulesOf } from "../../../src/bot.js";
import { replay as replayCommand } from "../../../src/commands/replay/command.js";
import { parseCards } from "../../../src/core/notation.js";
import { Referee } from "../../../src/core/referee.js";
import { scoundrelMoveKinds } from "../../../src/games/scoundrel/ai/move-kinds.js";
import { advise, bench, review } from "../../../src/index.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { makeRecord, writeRecord } from "../../../src/run/logs/records.js";
import { storable } from "../../../src/run/spec.js";
import { ROOT, readCsv, readText, scratch } from "../../support/cli.js";

const HASTY = { game: "scat", rules: "lives=1", inThread: true };

test("the games are those of bench, and mending the planted leak wins more", async () => {
  const bot = "greedy:knockAt=10";
  const [player] = (await review({ ...HASTY, bot, games: 60, prove: 1 })).players;
  const { results } = await bench({ ...HASTY, bots: [bot], games: 60 });
  expect(player.winRate).toBeCloseTo(results[0].winRate, 12);
  expect(player.leaks[0].worthLow).toBeGreaterThan(0);
  expect(player.leaks.filter(({ worth }) => worth !== undefined)).toHaveLength(1);
});

test("chunks change nothing", async () => {
  const inChunks = async (chunkSize: number) =>
    (await review({ ...HASTY, bot: "random", games: 12, chunkSize })).players;
  expect(await inChunks(2)).toEqual(await inChunks(12));
});

test("a gain is never certain, even if mending turned no game", async () => {
  // Two deals say next to nothing.
  const options = { game: "golf4", rules: "rounds=1", bot: "greedy", vs: "random", games: 4, inThread: true };
  const [{ leaks }] = (await review(options)).players;
  const idle = leaks.filter(({ worth }) => worth === 0);
  expect(idle.length).toBeGreaterThan(0);
  for (const { worthLow, worthHigh } of idle) expect([worthLow, worthHigh]).toEqual([-1, 1]);
});

test("the worst example is a position that advise prices alike, and a replay opens there", async () => {
  const out = join(scratch(), "run");
  const [{ leaks }] = (
    await review({ game: "scoundrel", bot: "greedy", games: 2, prove: 0, inThread: true, out })
  ).players;
  const [{ position, played, better, lost, game, move }] = leaks[0].examples;
  const [{ moves }] = (await advise({ game: "scoundrel", position, inThread: true })).positions;
  const chanceOf = (name: string) => moves.find((one) => one.move === name)?.winChance ?? Number.NaN;
  expect(chanceOf(better) - chanceOf(played)).toBeCloseTo(lost, 9);
  const { openedAt } = await replayCommand({ source: out, game, move, inThread: true });
  expect(openedAt?.position).toEqual(position);
  const [replay] = JSON.parse(readText(out, "run.json")).replays;
  expect(replay.moves[replay.moment.move]).toBe(played);
  expect(readCsv(out, "leaks.csv")[0].kind).toBe(leaks[0].kind);
});

test("a bot that only forgets is told so, and one that cannot forget is not", async () => {
  const kinds = async (bot: string, games: number): Promise<string[]> => {
    const options = { game: "golf4", bot, rules: "rounds=3", games, prove: 0, inThread: true };
    return (await review(options)).players[0].leaks.map(({ kind }) => kind);
  };
  expect((await kinds("expert:capacity=4,decay=0.5,confusion=0.05", 8))[0]).toBe("memory");
  expect(await kinds("random", 2)).not.toContain("memory");
});

test("where the weights do not cover the rules and nothing is trained, the moves are played out", async () => {
  const { spec, game } = await resolveGame("scoundrel", "health=3");
  const evaluator = new RolloutEvaluator({ game, rules: spec.rules, effort: 0 });
  const kinds = scoundrelMoveKinds.create(spec.rules as never, evaluator);
  const reviewer = new Reviewer({ game, rules: spec.rules }, evaluator, kinds as never, "quick");
  // At 3 health a bare-handed 9 is fatal, and the weapon would have stopped it.
  const deal = parseCards("TD 9S 8C 2H");
  const { choices } = reviewer.review({ seed: 0, deal, moves: [deal[1]] }, 0);
  expect(choices).toMatchObject([{ played: { chance: 0 }, best: { samples: expect.any(Number) } }]);
  expect(choices[0].mistakes.length).toBeGreaterThan(0);
});

test("at a table of four, the bot takes every seat, and its leaks are measured", async () => {
  const options = { game: "golf4", rules: "players=4,rounds=1", games: 40, inThread: true };
  const bot = "greedy:knockAt=25";
  const [player] = (await review({ ...options, bot, prove: 1 })).players;
  expect(player.winRate).toBeCloseTo((await bench({ ...options, bots: [bot] })).results[0].winRate, 12);
  expect(player.leaks[0]).toMatchObject({ kind: "knock", about: "knocks too early" });
  expect(player.leaks[0].worth).toBeGreaterThan(0);
});

test("a bot of a user's own game is told when it is overruled", async () => {
  const bot = join(
    scratch({
      "planner.ts": `import { defineStrategy } from "cardlab/bot";
export default defineStrategy({ name: "twenty-one" }, {
  name: "planner",
  create() {
    let hasStood = false;
    return {
      overruled() { hasStood = false; },
      choose(_view, legal) {
        if (hasStood) throw new Error("asked again after standing");
        hasStood = true;
        return legal.at(-1);
      },
    };
  },
});`,
    }),
    "planner.ts",
  );
  const game = join(ROOT, "examples/twenty-one.ts");
  const { players, notes } = await review({ game, bot, games: 6, inThread: true });
  expect(notes.join()).not.toContain("overruled");
  expect(players[0].leaks[0]).toMatchObject({ kind: "stand", worth: expect.any(Number) });
});

test("a bot that fails once it is overruled keeps its review, without that gain", async () => {
  const stubborn = defineStrategy(golf4, {
    name: "stubborn",
    create() {
      let isUpset = false;
      return {
        overruled() {
          isUpset = true;
        },
        choose(_view, legal) {
          if (isUpset) throw new Error("my plan is gone");
          return legal[legal.length - 1];
        },
      };
    },
  });
  const options = { game: "golf4", rules: "rounds=1", bot: stubborn, games: 4 };
  const { players, notes, faults } = await review(options);
  expect(players[0].leaks[0]).toMatchObject({ kind: "knock" });
  expect([players[0].leaks[0].worth, faults]).toEqual([undefined, []]);
  expect(notes).toContainEqual(expect.stringMatching(/"knock".*failed once it was overruled/));
});

test("a user's own game is reviewed with no further code", async () => {
  const game = join(ROOT, "examples/twenty-one.ts");
  const [player] = (await review({ game, bot: "random", games: 6, prove: 0, inThread: true })).players;
  // A random player stands on half of all low hands.
  expect(player.leaks[0]).toMatchObject({ kind: "stand", about: "plays stand where hit is better" });
  expect(player.leaks[0].examples[0].view).toMatch(/mine: [2-9TJQKA][CDHS]/);
});

/** Two people play one round of four-card Golf, in which the first knocks at once. */
function knockingRecord(seed: number, hinted: number[]) {
  const rules = rulesOf(golf4, { rounds: 1 });
  const moves = ["knock", "stock", "drop"];
  const referee = new Referee(golf4, rules);
  referee.start([], seed);
  for (const move of moves) referee.play(referee.parseMove(move));
  const seats = ["north", "__proto__"].map((name) => ({ kind: "person" as const, name }));
  const scores = [0, 1].map((seat) => referee.state.score(seat));
  return makeRecord({ game: "golf4", rules, seed, seats, moves, hinted, scores });
}

test("each person in some records is reviewed, without the moves that followed a hint", async () => {
  const folder = scratch();
  writeInOrder(
    folder,
    Array.from({ length: 8 }, (_, seed) => knockingRecord(seed, seed === 0 ? [0] : [])),
  );
  const { players, notes } = await review({ records: [folder], inThread: true });
  expect(players).toMatchObject([
    { name: "north", games: 8, choices: 7, leaks: [{ kind: "knock", about: "knocks too early" }] },
    { name: "__proto__", games: 8, choices: 16 },
  ]);
  expect(players[0].winRate + players[1].winRate).toBe(1);
  expect(notes.join()).toContain("hints");
});

test("a single game has the plain interval", async () => {
  const file = join(scratch(), "games.jsonl");
  writeFileSync(
    file,
    JSON.stringify({ game: "scoundrel", seen: ["KS", "AS", "9C", "8S"], moves: ["KS", "AS"] }),
  );
  // Wilson's interval for 0 of 1 reaches 1.96² / (1 + 1.96²).
  const plain = { adjusted: 0, adjustedLow: 0, adjustedHigh: expect.closeTo(0.7935, 3) };
  expect((await review({ records: [file], inThread: true })).players).toMatchObject([plain]);
  await expect(review({ game: "scoundrel", bot: file })).rejects.toThrow("name their own game");
});

test.each([
  [{ game: "scat" }, "name the bot"],
  [{ game: "scat", bot: "greedy", records: ["expert"] }, "one bot at a time"],
  [{ game: "nowhere/games.jsonl" }, "cannot read"],
  [{ records: ["."], games: 5 }, "--games is for reviewing a bot"],
])("bad input %# is refused with its cause", async (options, cause) => {
  await expect(review(options)).rejects.toThrow(cause);
});

test("records of a user's own game are reviewed once its code is allowed, or named", async () => {
  const path = join(ROOT, "examples/twenty-one.ts");
  const { game, spec } = await resolveGame(path);
  const referee = new Referee(game, spec.rules);
  const moves: string[] = [];
  referee.start([], 1);
  for (; !referee.state.over; moves.push("stand")) referee.play(referee.parseMove("stand"));
  const seats = Array.from({ length: game.seats }, (_, seat) => ({
    kind: "person" as const,
    name: `P${seat}`,
  }));
  const scores = seats.map((_, seat) => referee.state.score(seat));
  const { source } = storable(spec);
  const own = {
    source,
    title: game.title,
    houseRules: "",
    deckSize: 52,
    movers: [],
    outcomes: [],
    replays: [],
  };
  const records = [scratch()];
  writeRecord(
    records[0],
    makeRecord({ game: game.name, rules: spec.rules, seed: 1, seats, moves, hinted: [], scores, own }),
  );
  await expect(review({ records })).rejects.toThrow("--allow-code");
  for (const options of [{ allowCode: true }, { game: path }]) {
    const { players } = await review({ records, inThread: true, ...options });
    expect(players[0]).toMatchObject({ name: "P0", game: game.name, finished: 1 });
  }
});
