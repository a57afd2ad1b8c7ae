import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import twentyOne, { strategies } from "../../examples/twenty-one.js";
import { defineKit, FLEE, scoundrel } from "../../src/bot.js";
import { advise } from "../../src/commands/advise/command.js";
import type { AdviseOptions } from "../../src/commands/advise/options.js";
import { Cursor } from "../../src/core/cursor.js";
import { rulesOf } from "../../src/core/game.js";
import { positionText, shortestFields } from "../../src/core/positions/text.js";
import { Random } from "../../src/core/random.js";
import { GAMES } from "../../src/games/index.js";
import { cardlab, readCsv, scratch } from "../support/cli.js";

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
    const cursor = new Cursor(game, rulesOf(game));
    const random = new Random(3);
    const positions: string[] = [];
    const legal: string[][] = [];
    for (cursor.start({ seed: 5 }); !cursor.state.over && legal.length < 6; ) {
      positions.push(positionText(shortestFields(cursor.positions, cursor.position())));
      legal.push(cursor.legalNames().sort());
      cursor.play(random.pick(cursor.legal()));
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

test("where only the size of the deck is typed, the interval holds the chance with the true deck", async () => {
  // The same room, before four weapons and potions or before four of the worst monsters.
  const room = "room=5H+2D+AC+KS,health=19,weapon=6,lastKill=9";
  const positions = ["deckSize=4", "unseen=TD+9H+8H+2C", "unseen=AS+KC+QC+QS"].map(
    (deck) => `${room},${deck}`,
  );
  const [vague, ...known] = await advised({ game: "scoundrel", positions });
  const [{ move, winChanceLow, winChanceHigh, exact }] = vague.moves;
  const [kind, cruel] = known.map(({ moves }) => moves.find((each) => each.move === move)?.winChance);
  expect([exact, cruel, kind]).toEqual([false, 0, 1]);
  expect([winChanceLow, winChanceHigh]).toEqual([0, 1]);
});

test("each move's gap to the best has an interval, which is narrower than the chance's", async () => {
  const position = "hand=KH+8H+5C,discards=2C+4H";
  const [best, next] = (await advised({ game: "scat", position }))[0].moves;
  expect([best.gap, best.gapLow, best.gapHigh]).toEqual([0, 0, 0]);
  expect(next.gap).toBeCloseTo(best.winChance - next.winChance, 9);
  expect(next.gapHigh - next.gapLow).toBeGreaterThan(0);
  expect(next.gapHigh - next.gapLow).toBeLessThan(next.winChanceHigh - next.winChanceLow);
  // Wilson's interval for half of 40 games is 30 points wide.
  expect(best.winChanceHigh - best.winChanceLow).toBeLessThan(0.25);
});

test("one position leaves no folder behind", async () => {
  const cwd = scratch();
  expect((await cardlab(`advise scoundrel --position ${ENDING}`, { cwd })).stdout).toMatch(
    /4Sw +83.33%, exact/,
  );
  expect(readdirSync(cwd)).toEqual([]);
});

test("a position's answer does not depend on its place in the list", async () => {
  const [first, , last] = await advised({
    game: kit,
    positions: [SHORT, { seed: 1 }, { seed: 2 }],
    rollouts: 50,
    chunkSize: 35,
  });
  expect(await advised({ game: kit, positions: [{ seed: 2 }, SHORT], rollouts: 50 })).toEqual([last, first]);
});

test("an interrupted list gives the positions so far, and resumes to the same answers", async () => {
  const stop = new AbortController();
  // It rates a flight by the health, and stops the run at the third position.
  const evaluate = (position: unknown) => {
    const { health } = position as { health: number };
    if (health === 3) stop.abort();
    return [{ move: FLEE, chance: health / 10, exact: true }];
  };
  const evaluator = { create: () => ({ evaluate, estimate: evaluate }) };
  const game = defineKit({ game: { ...scoundrel, name: "dungeon" }, evaluator });
  const given = [1, 2, 3, 4, 5].map((health) => `room=KS+9C+7D+4H,health=${health},gone=`);
  const options = { game, positions: given, chunkSize: 1 };
  const out = join(scratch(), "run");
  const cut = await advise({ ...options, out, signal: stop.signal });
  expect([cut.partial, cut.positions.length]).toEqual([true, 2]);
  const { positions } = await advise({ ...options, out, resume: true });
  expect(positions.map(({ moves }) => moves[0].winChance)).toEqual([0.1, 0.2, 0.3, 0.4, 0.5]);
});

test("a file of positions goes through the pool to text and CSV", async () => {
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
  [{ game: kit, position: "deal=TS+9D+6C,moves=hit+hit" }, /has seen card 4 of the deal/],
  [{ game: kit, position: "seed=1", weights: "scat-1" }, /holds weights for scat/],
])("bad input is named: %#", async (options, message) => {
  await expect(advised({ game: "scoundrel", ...options })).rejects.toThrow(message);
});
