import { expect, test } from "vitest";
import { typedScript } from "../../src/commands/replay/analysis.js";
import { explain } from "../../src/commands/replay/explain.js";
import { makeRecord, writeRecord } from "../../src/run/records.js";
import { cardlab, cardlabJson, ROOT, readCsv, scratch } from "../support/cli.js";

const SOLVED = readCsv(ROOT, "test/games/scoundrel/solved.csv");

async function explained(deal: string, moves: string, rules?: string) {
  return explain(await typedScript("scoundrel", { deal, moves, rules, short: true }));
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
      { move: "9S", chance: 0, exact: true, winnable: false },
      { move: "9Sw", chance: 0, exact: true, winnable: false },
      { move: "KC", chance: 0, exact: true, winnable: false },
      { move: "KCw", chance: 1, exact: true, winnable: true },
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

test("with shuffled flights there are chances but no hindsight, and other rules are noted", async () => {
  const { winnable, lostAt, decisions, notes } = await explained(
    "9D 9S KC",
    "9S",
    "health=10,fleeOrder=shuffled",
  );
  expect([winnable, lostAt, decisions[0].options[0].winnable]).toEqual([null, null, null]);
  expect(notes.join()).toContain("trained for different rules");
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

test("other games are refused", async () => {
  const script = await typedScript("scat", { deal: "2C 3C 4C 5D 6D 7D 8H 9H", short: true });
  await expect(explain(script)).rejects.toThrow("--explain is for Scoundrel");
});
