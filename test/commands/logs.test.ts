// The logs here are of bots in a person's seat.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { simulatedPlayer } from "../../scripts/studies/fit/simulated.js";
import { writeInOrder } from "../../scripts/studies/records.js";
import { readPeople } from "../../src/commands/people/people.js";
import { replay } from "../../src/commands/replay/command.js";
import { writeReport } from "../../src/commands/report/library.js";
import { review } from "../../src/commands/review/command.js";
import type { ReportData } from "../../src/report/html/data.js";
import { writeRecord } from "../../src/run/records.js";
import type { Replay } from "../../src/table/scene/replay.js";
import { scratch } from "../support/cli.js";
import { type Entry, logOf, type Sides } from "../support/logs.js";

const HERE = { inThread: true, effort: "quick" } as const;
const BEGUN = { game: "scoundrel", player: "Ann", seen: ["7D", "9S", "9C", "8S"], moves: ["7D", "9Sw"] };
const DIED = { game: "scoundrel", player: "Ann", seen: ["AS", "KS", "2H", "3H"], moves: ["AS", "KS"] };
const LOOSE = {
  ...BEGUN,
  player: "Bo",
  seen: [...BEGUN.seen, "2H", "3H", "4H"],
  moves: ["7D", "9Sw", "9Cw"],
};

function saved(text: string, name = "games.jsonl"): string {
  const file = join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

function lines(...logs: (Entry | string)[]): string {
  return logs.map((log) => `${typeof log === "string" ? log : JSON.stringify(log)}\n`).join("");
}

async function simulated(game: string, bot: string, games: number, rules: string, sides?: Sides) {
  const play = await simulatedPlayer(game, bot, "logs", rules);
  return Array.from({ length: games }, (_, index) => {
    const { record, game, rules, moves } = play(index);
    return { record, log: logOf(game, rules, { seed: record.seed, moves, seat: index % game.seats }, sides) };
  });
}

function reportOf(path: string): { data: ReportData; replays: Replay[] } {
  const { file } = writeReport([path], { out: scratch() });
  const data: ReportData = JSON.parse(
    /id="report-data">(.*?)<\/script>/s.exec(readFileSync(file, "utf8"))?.[1] ?? "",
  );
  const unpack = ({ packed }: { packed: string }) =>
    JSON.parse(String(gunzipSync(Buffer.from(packed, "base64"))));
  return { data, replays: data.sections[0].replays.map(unpack) };
}

test.each([
  ["scoundrel", "health=20"],
  ["golf4", "rounds=2"],
  ["scat", "lives=2"],
])("in %s, logs are priced as the records of the same games are", async (game, rules) => {
  const games = await simulated(game, "greedy", 4, rules, "player");
  const [folder, out] = [scratch(), scratch()];
  writeInOrder(
    folder,
    games.map(({ record }) => record),
  );
  const [fromRecords] = (await review({ records: [folder], ...HERE })).players;
  const [fromLogs] = (await review({ records: [saved(lines(...games.map(({ log }) => log)))], out, ...HERE }))
    .players;
  const costs = ({ leaks }: typeof fromLogs) => leaks.map(({ kind, lostPerGame }) => [kind, lostPerGame]);
  expect(fromLogs).toMatchObject({ games: 4, choices: fromRecords.choices, winRate: fromRecords.winRate });
  expect(costs(fromLogs)).toEqual(costs(fromRecords));
  expect(reportOf(out).data.sections[0].replays[0].moment).toBeDefined();
});

test("where no luck can be taken out, the adjusted interval is no narrower than the plain one", async () => {
  const file = saved(lines(...Array(14).fill({ ...DIED, chosenDeal: true })));
  const [player] = (await review({ records: [file], ...HERE })).players;
  // Wilson's upper end for 0 of n is z² / (n + z²).
  expect(player.adjustedHigh).toBeCloseTo(3.8415 / 17.8415, 3);
});

test("a switch that none of the logged games has is refused", async () => {
  const records = [saved(lines(DIED))];
  await expect(review({ records, rules: "lives=2", ...HERE })).rejects.toThrow(/switch "lives"/);
});

test("an impossible game is named and left out, and the rest are used", async () => {
  const cut = JSON.stringify(DIED).slice(0, 40);
  const file = saved(lines(DIED, cut, LOOSE, "", { ...DIED, game: "rummy" }, BEGUN, { ...DIED, player: 7 }));
  const out = scratch();
  const result = await review({ records: [file], out, chunkSize: 2, ...HERE });
  expect(result.players).toMatchObject([
    { name: "Ann", games: 2, finished: 1, winRate: 0 },
    { name: "7", games: 1 },
  ]);
  expect(result.everyone).toMatchObject([{ games: 3, finished: 2 }]);
  expect(result.leftOut).toMatchObject([
    { line: 2, cause: expect.stringContaining("not valid JSON") },
    { line: 3, cause: expect.stringMatching(/^move 3: .*wear=loose/) },
    { line: 5, game: 4, cause: expect.stringContaining("rummy") },
  ]);
  expect(result.notes.join("\n")).toMatch(/games\.jsonl, line 3: move 3.*stops before the end/s);
  expect(readFileSync(join(out, "left-out.csv"), "utf8").trim().split("\n")).toHaveLength(4);
  expect((await review({ records: [file], rules: "wear=loose", ...HERE })).leftOutGames).toBe(2);
  await expect(review({ records: [saved(lines(LOOSE))], ...HERE })).rejects.toThrow(
    /line 1: move 3.*wear=loose/,
  );
});

test.each([
  ["one object over many lines", JSON.stringify(DIED, null, 2), 1],
  ["an array on one line", JSON.stringify([DIED, BEGUN]), 2],
  ["an array over many lines", JSON.stringify([DIED, BEGUN], null, 1), 2],
  ["an array with a game on each line", `[\n${JSON.stringify(DIED)},\n${JSON.stringify(BEGUN)}\n]`, 2],
  ["an array that was cut short", JSON.stringify([DIED, BEGUN], null, 1).slice(0, -30), 1],
  ["lines from Windows", `\ufeff${lines("# a comment", DIED, BEGUN).replaceAll("\n", "\r\n")}`, 2],
])("a file may hold %s", async (_, text, games) => {
  expect((await readPeople([saved(text, "games.json")])).people).toEqual([{ name: "Ann", group: 0, games }]);
});

test("a folder may hold logs beside records and other files, and a file named twice counts once", async () => {
  const folder = join(scratch(), "all");
  mkdirSync(folder);
  writeFileSync(join(folder, "one.json"), JSON.stringify(DIED));
  writeFileSync(join(folder, "package.json"), "{}");
  writeRecord(folder, (await simulated("scat", "greedy", 1, "lives=1"))[0].record);
  const { people } = await readPeople([folder, join(folder, "one.json")]);
  expect(people.map(({ name, games }) => [name, games])).toEqual([
    ["simulated greedy", 1],
    ["Ann", 1],
  ]);
});

test("beyond 2,000 players the rest are pooled, and copies are pointed out", async () => {
  const many = Array.from({ length: 2003 }, (_, player) => ({ ...DIED, player }));
  const { people, notes } = await readPeople([saved(lines(...many, many[2002]))]);
  expect(people).toHaveLength(2001);
  expect(people).toContainEqual({ name: "2002", group: 0, games: 2 });
  expect(people).toContainEqual({ name: "everyone else", group: 0, games: 3 });
  expect(notes).toEqual([expect.stringContaining("3 others"), expect.stringContaining("copies")]);
});

test("`replay` shows a log, and no card that it does not give", async () => {
  const events = [
    { event: "deal", botStarts: true, player: ["KS", "QS", "9S"], discard: "5C" },
    { event: "move", by: "bot", move: "stock" },
    { event: "move", by: "bot", move: "2D" },
  ];
  const source = saved(lines(DIED, { game: "scat", player: "Ann", events }));
  expect(await replay({ source, game: 1 })).toMatchObject({ over: true, won: false, scores: [-181] });
  const { over, opening, steps } = await replay({ source, game: 2 });
  const shown = [...opening, ...steps.flatMap(({ table }) => table)].join(" ").match(/\b[2-9TJQKA][CDHS]\b/g);
  expect([over, ...new Set(shown)].sort()).toEqual(["2D", "5C", "9S", "KS", "QS", false]);
  await expect(replay({ source })).rejects.toThrow("--game N");
  await expect(replay({ source, game: 2, move: 1 })).rejects.toThrow("is the bot's");
  const { explanation } = await replay({ source, game: 1, explain: true });
  expect(explanation).toMatchObject({ winnable: null, notes: [expect.stringContaining("no hindsight")] });
});

test("`report` counts logs, and its replays show only the cards that were seen", () => {
  const { data, replays } = reportOf(saved(lines(DIED, LOOSE, BEGUN)));
  expect(data.sections[0].finding).toMatch(/^Ann won 0%.* of 1 Scoundrel game\.$/);
  expect(data.leftOut).toEqual([expect.stringMatching(/line 2: move 3.*wear=loose/)]);
  expect(replays.map(({ outcome }) => outcome)).toEqual([0, undefined]);
  expect(new Set(JSON.stringify(replays[1]).match(/(?<=")[2-9TJQKA][CDHS](?=")/g))).toEqual(
    new Set(BEGUN.seen),
  );
});
