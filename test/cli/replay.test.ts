import { expect, test } from "vitest";
import { cardlab, cardlabJson } from "../support/cli.js";

const typed = (game: string, deal: string, moves: string, ...flags: string[]) => [
  "replay",
  game,
  "--deal",
  deal,
  "--moves",
  moves,
  ...flags,
];

test("an unfinished Scoundrel game gives its health and legal moves", async () => {
  const replay = await cardlabJson(typed("scoundrel", "7♦ 9♠ 9c 8s 2h", "7d, 9♠W", "--short"));
  expect(replay).toMatchObject({ over: false, won: false, health: 18, legal: ["9C", "8S", "8Sw"] });
});

test("a lost game can score 0", async () => {
  const deal = "2D 3D 4D 5D KS";
  expect(await cardlabJson(typed("scoundrel", deal, deal, "--short", "--rules", "health=13"))).toMatchObject({
    over: true,
    won: false,
    scores: [0],
    legal: [],
  });
});

test("a round of Golf is drawn move by move, and scored", async () => {
  const round = typed("golf4", "5C 5D 9H KS 2C 3C 4C QC AH 7D", "knock take put4", "--short");
  expect(await cardlabJson(round)).toMatchObject({ over: true, scores: [9, 10] });
  const { stdout } = await cardlab(round);
  expect(stdout).toMatch(/\[5C\]\[5D\] +\[2C\]\[3C\][\s\S]*3\. seat 2: put4[\s\S]*seat 1 wins/);
});

test.each([
  [
    typed("scoundrel", "7D 9S 9C 8S 2H", "7D 9Sw 9Cw", "--short"),
    'move 3: "9Cw" is not legal here. The legal moves are: 9C 8S 8Sw.',
  ],
  [typed("scoundrel", "AS", "AS AS", "--short"), 'move 2: "AS" comes after the end'],
  [typed("scoundrel", "7D 9S", ""), "add --short"],
  [["replay", "nowhere", "--game", "1"], "no run.json"],
])("bad input to replay is named: %#", async (args, message) => {
  expect(await cardlab(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("score takes cards as people type them, under house rules", async () => {
  expect(await cardlabJson("score golf6 5c q♦ joker 5h js ks")).toEqual({ score: 38 });
  expect((await cardlab("score scat 2C,2D,2H --rules trips=30.5")).stdout).toBe("30.5\n");
});

test("list gives each switch and parameter from its declaration", async () => {
  const { games } = await cardlabJson("list");
  expect(games.map(({ name }: { name: string }) => name)).toEqual(["scoundrel", "golf4", "golf6", "scat"]);
  expect((await cardlab("list scat")).stdout).toMatch(/lives +4 +1 to 99[\s\S]*knockAt +26 +2 to 31/);
});
