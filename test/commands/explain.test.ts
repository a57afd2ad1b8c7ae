import { expect, test } from "vitest";
import twentyOne from "../../examples/twenty-one.js";
import { advise } from "../../src/commands/advise/command.js";
import { replay } from "../../src/commands/replay/analysis.js";
import { replay as replayCommand } from "../../src/commands/replay/command.js";
import { explain } from "../../src/commands/replay/explain.js";
import { typedGame } from "../../src/commands/replay/sources.js";
import { makeRecord, writeRecord } from "../../src/run/logs/records.js";
import { cardlab, cardlabJson, ROOT, readCsv, scratch } from "../support/cli.js";

const SOLVED = readCsv(ROOT, "test/games/scoundrel/solved.csv");

async function explained(deal: string, moves: string, rules?: string) {
  return explain(await typedGame("scoundrel", { deal, moves, rules, short: true }));
}

test("it names the move that gave up the last win, and the chances of a last room are exact", async () => {
  // With 10 health, only the weapon first survives both: the king costs 4, and then the nine nothing.
  const { winnable, lostAt, decisions } = await explained("9D 9S KC", "9D 9Sw KC", "health=10");
  expect({ winnable, lostAt }).toEqual({ winnable: true, lostAt: 2 });
  expect(decisions[1]).toEqual({
    number: 2,
    seat: 0,
    played: "9Sw",
    options: [
      { move: "KCw", chance: 1, exact: true, winnable: true },
      { move: "9S", chance: 0, exact: true, winnable: false },
      { move: "9Sw", chance: 0, exact: true, winnable: false },
      { move: "KC", chance: 0, exact: true, winnable: false },
    ],
  });
});

test("a game that was won, or never could be, has no such move", async () => {
  expect(await explained("9D 9S KC", "9D KCw 9Sw", "health=10")).toMatchObject({
    winnable: true,
    lostAt: null,
  });
  expect(await explained("9S 8H", "9S", "health=5")).toMatchObject({ winnable: false, lostAt: null });
});

test("the chances are the same for two deals that have shown the same cards, though only one can be won", async () => {
  const lost = SOLVED.filter((row) => row.best_health === "0")[0].deal.split(" ");
  const turned = [...lost.slice(0, 4), ...lost.slice(4).reverse()];
  const [one, other] = [await explained(lost.join(" "), ""), await explained(turned.join(" "), "")];
  expect([one.winnable, other.winnable]).toEqual([false, true]);
  const chances = ({ decisions }: typeof one) => decisions[0].options.map(({ chance }) => chance);
  expect(chances(one)).toEqual(chances(other));
  expect(new Set(chances(one)).size).toBeGreaterThan(1);
  expect(one.decisions).toMatchObject([{ number: 1, played: null }]);
  expect(one.notes).toEqual([]);
});

test("with shuffled flights there are chances but no hindsight", async () => {
  const { winnable, lostAt, decisions, notes } = await explained(
    "9D 9S KC",
    "9S",
    "health=10,fleeOrder=shuffled",
  );
  expect([winnable, lostAt, decisions[0].options[0].winnable]).toEqual([null, null, null]);
  expect(notes.join()).toContain("shuffled");
});

test("a playtest record is replayed and explained, with the solver said to see every card", async () => {
  const played = {
    game: "scoundrel",
    rules: { health: 10 },
    seed: 1,
    deal: "9D 9S KC",
    hinted: [],
    scores: [0],
  };
  const record = makeRecord({
    ...played,
    seats: [{ kind: "person", name: "P" }],
    moves: ["9D", "9Sw", "KC"],
  });
  const file = writeRecord(scratch(), record);
  const { stdout } = await cardlab(["replay", file, "--explain"]);
  expect(stdout).toContain("options: KCw 100%, 9S 0% x, 9Sw 0% x, KC 0% x");
  expect(stdout).toContain("stopped being winnable at move 2, 9Sw");
  expect(stdout).toContain("sees every card");
  expect(await cardlabJson(["replay", file, "--explain"])).toMatchObject({
    won: false,
    explanation: { lostAt: 2 },
  });
});

test("a two-player game is explained for each mover, with no hindsight", async () => {
  const script = await typedGame("scat", {
    deal: "KH 8H 5H 2C 3D 4S AH 9C 9D",
    moves: "take 5H stock",
    short: true,
  });
  const { winnable, decisions } = await explain(script);
  expect([winnable, decisions.map(({ seat }) => seat)]).toEqual([null, [0, 0, 1, 1]]);
  // Taking the ace makes 29.
  expect(decisions[0].options[0].move).toBe("take");
});

test("--move opens at a move, whose position advise takes", async () => {
  const options = {
    source: "scoundrel",
    deal: "9D 9S KC",
    moves: "9D 9Sw KC",
    short: true,
    rules: "health=10",
  };
  const { text, result } = await replayCommand.command.perform(
    { ...options, move: 2, explain: true },
    { warn() {}, attend: (work) => work({}) },
  );
  expect(text).not.toContain("1. 9D");
  expect(text).toMatch(/Before move 2[^\n]*\n *room: 9S KC [^\n]*\n *options: KCw 100%[^\n]*\n +2\. 9Sw/);
  const { position } = result.openedAt;
  const advice = await advise({ game: "scoundrel", rules: "health=10", position, inThread: true });
  expect(advice.positions[0].best).toBe("KCw");
  await expect(replayCommand({ ...options, move: 4 })).rejects.toThrow("only 3 moves");
});

test("a user's game is not asked for its score before it is over", async () => {
  const create = (rules) => {
    const state = twentyOne.create(rules);
    // The game's own code may ask, so only callers from outside meet the check.
    return new Proxy(state, {
      get(_, key) {
        if (key === "score" && !state.over) throw new Error("asked too soon");
        return typeof state[key] === "function" ? state[key].bind(state) : state[key];
      },
    });
  };
  const script = await typedGame(
    { ...twentyOne, create },
    { deal: "TS 9D 8C 5H", moves: "hit hit stand stand", short: true },
  );
  expect(replay(script).scores).toEqual([18, 14]);
  expect((await explain(script)).decisions).toHaveLength(4);
});
