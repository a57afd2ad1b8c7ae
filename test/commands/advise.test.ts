import { join } from "node:path";
import { expect, test } from "vitest";
import twentyOne, { strategies } from "../../examples/twenty-one.js";
import { defineKit } from "../../src/bot.js";
import { advise } from "../../src/commands/advise/command.js";
import type { AdviseOptions } from "../../src/commands/advise/options.js";
import { Follower } from "../../src/core/follower.js";
import { rulesOf } from "../../src/core/game.js";
import { parseCards } from "../../src/core/notation.js";
import { positionText, shortestFields } from "../../src/core/position-text.js";
import { Random } from "../../src/core/random.js";
import { GAMES } from "../../src/games/index.js";
import { cardlab, cardlabJson, readCsv, readText, scratch } from "../support/cli.js";

const kit = defineKit({ game: twentyOne, strategies });
const ENDING = "room=4S+4C+5H+2D,health=7,weapon=6,lastKill=13,mayFlee=false,unseen=AC+9D+JS+TC";
// We hold 15, and they show a 7. The deal is short: their hidden card and the next are a ten and a five, either way.
const SHORT = "deal=TS+TD+5C+7H+5D,short=true,moves=hit+hit";

async function advised(options: AdviseOptions) {
  return (await advise({ inThread: true, ...options })).positions;
}

test("an ending is exact, with intervals of no width, and rollouts leave it so", async () => {
  for (const rollouts of [undefined, 7]) {
    const [{ moves, lead }] = await advised({ game: "scoundrel", position: ENDING, rollouts });
    const sixths = Object.fromEntries(
      moves.map(({ move, winChance }) => [move, Math.round(6e6 * winChance) / 1e6]),
    );
    expect(sixths).toEqual({ "4Sw": 5, "4Cw": 5, "5H": 5, "2D": 3, "4S": 0, "4C": 0 });
    expect(moves.every((move) => move.exact && move.winChanceLow === move.winChanceHigh)).toBe(true);
    expect(lead).toBeUndefined();
  }
});

test("a user's game gets chances from rollouts, whose intervals hold the truth", async () => {
  // With their ten hidden: a hit makes 20 against 17, and a stand loses. With their five: a hit busts, and after a
  // stand they hit 12 with the ten and bust. They would have hit either card, so both are as likely.
  const [{ moves, lead }] = await advised({ game: kit, position: SHORT, rollouts: 400 });
  expect(moves.map(({ move }) => move).sort()).toEqual(["hit", "stand"]);
  for (const { winChanceLow, winChanceHigh, exact } of moves)
    expect([winChanceLow < 0.5, winChanceHigh > 0.5, winChanceHigh - winChanceLow < 0.1, exact]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  // The two moves never end alike, so their difference is twice as uncertain as either chance.
  expect(lead?.leadLow).toBeLessThan(0);
  expect((lead?.leadHigh ?? 0) - (lead?.leadLow ?? 0)).toBeCloseTo(0.2, 1);
});

test("where rollouts tie, the best move is the evaluator's, and not the first legal one", async () => {
  // The top discard makes 30. One rollout cannot tell the moves apart in a match that is all but won.
  const position = "hand=KH+QH+2C,discards=JH,theirTotal=3";
  const [{ moves }] = await advised({ game: "scat", position, rollouts: 1 });
  expect(moves[1].winChance).toBe(moves[0].winChance);
  expect(moves[0].move).toBe("take");
});

test("an estimate is never certain, even when every rollout agrees", async () => {
  const [{ best, moves }] = await advised({
    game: kit,
    position: "deal=AS+2D+TS+3D+KC+KD,short=true,moves=hit+hit",
  });
  expect([best, moves[1].winChance]).toEqual(["stand", 0]);
  expect(moves[1].winChanceHigh).toBeGreaterThan(0);
});

test.each([...GAMES, twentyOne])(
  "each position of a game of $name is written as text that gives its legal moves",
  async (game) => {
    const follower = new Follower(game, rulesOf(game));
    const random = new Random(3);
    const positions: string[] = [];
    const legal: string[][] = [];
    for (follower.start(5); !follower.referee.state.over && legal.length < 6; ) {
      positions.push(positionText(shortestFields(follower.positions, follower.position())));
      legal.push(follower.referee.legalNames().sort());
      follower.play(random.pick(follower.referee.legal()));
    }
    const answers = await advised({ game, positions });
    expect(answers.map(({ moves }) => moves.map(({ move }) => move).sort())).toEqual(legal);
    for (const { best, moves, reason } of answers) {
      expect([best, reason === ""]).toEqual([moves[0].move, false]);
      expect(moves).toEqual(moves.toSorted((a, b) => b.winChance - a.winChance));
      for (const move of moves) expect(move.winChanceLow < move.winChanceHigh).toBe(!move.exact);
    }
  },
);

test("a history with a listed deal, whole or short, is read back as it was written", () => {
  const follower = new Follower(twentyOne, rulesOf(twentyOne));
  const deck = twentyOne.deck(rulesOf(twentyOne));
  for (const deal of [
    deck,
    deck.toReversed(),
    [...deck.slice(9), ...deck.slice(0, 9)],
    parseCards("9S 2C 4D"),
  ]) {
    follower.start(7, deal);
    const { positions } = follower;
    expect(positions.read(positions.write(follower.position()))).toEqual({ seed: 7, deal, moves: [] });
  }
});

test("a deal is written as far as its cards were seen, even where they lie in the deck's order", async () => {
  const positions = ["deal=2C+2D+2H+2S+3C,moves=hit+hit", "deal=TS"];
  const answers = await advised({ game: kit, positions, rollouts: 1 });
  expect(answers.map(({ position }) => position.deal)).toEqual([["2C", "2D", "2H", "2S"], ["TS"]]);
});

test("a position's answer does not depend on its place in the list", async () => {
  const [first, , last] = await advised({
    game: kit,
    positions: [SHORT, { seed: 1 }, { seed: 2 }],
    rollouts: 50,
  });
  expect(await advised({ game: kit, positions: [{ seed: 2 }, SHORT], rollouts: 50 })).toEqual([last, first]);
});

test("an interrupted list gives the positions so far, and resumes to the same file", async () => {
  const positions = Array.from({ length: 230 }, (_, index) => ENDING.replace("=7,", `=${1 + (index % 20)},`));
  const options = { game: "scoundrel", positions, inThread: true };
  const folder = scratch();
  await advise({ ...options, out: join(folder, "whole") });
  const stop = new AbortController();
  const onProgress = ({ label }: { label: string }): void => void (label.includes("part 2") && stop.abort());
  const cut = await advise({ ...options, out: join(folder, "cut"), signal: stop.signal, onProgress });
  expect([cut.partial, cut.positions.length]).toEqual([true, 200]);
  await advise({ ...options, out: join(folder, "cut"), resume: true });
  expect(readText(folder, "cut/advice.csv")).toBe(readText(folder, "whole/advice.csv"));
});

test("a file of positions goes through the pool to text, JSON, CSV and the report", async () => {
  const line = {
    room: ["6S", "KS", "AS", "2H"],
    health: 15,
    weapon: 4,
    mayFlee: false,
    unseen: ["AC", "9D", "8H", "TS"],
  };
  const cwd = scratch({ "p.jsonl": `${JSON.stringify(line)}\r\n\r\n${ENDING}\r\n` });
  const { stdout } = await cardlab("advise scoundrel --positions p.jsonl --workers 1 --out run", { cwd });
  expect(stdout).toMatch(/ASw +50%, exact[\s\S]*4Sw +83.33%, exact[\s\S]*expert play from here/);
  expect(readCsv(cwd, "run/advice.csv")[0]).toMatchObject({ number: "1", win_chance: "0.5", exact: "true" });
  await cardlabJson("report run --out page", { cwd });
  expect(readText(cwd, "page/report.html")).toContain("Advice on 2 positions");
});

test.each([
  [{ position: "room=6S+6S+AS+2H,health=15" }, /--position: .*6S/],
  [{ position: '{"room": ' }, /not valid JSON/],
  [{ positions: [ENDING, "room=6S+KS+AS+2H,health=21"] }, /position 2: health/],
  [{ positions: [] }, /holds no positions/],
  [{}, /--position, or/],
  [{ position: ENDING, positions: [ENDING] }, /--position, or/],
  [{ game: kit, position: "seed=1,moves=hit+fold" }, /move 2: "fold" is not legal/],
  [{ game: kit, position: "seed=1,moves=stand+stand" }, /the game is over/],
  [{ game: kit, position: "deal=TS+TS" }, /TS appears twice/],
  // Two cards are dealt, and each hit shows another.
  [{ game: kit, position: "deal=TS+9D+6C,moves=hit+hit" }, /as far as card 4, and `deal` lists only 3/],
  [{ game: kit, position: "seed=1", weights: "scat-1" }, /takes no weights/],
])("bad input is named: %#", async (options, message) => {
  await expect(advised({ game: "scoundrel", ...options })).rejects.toThrow(message);
});
