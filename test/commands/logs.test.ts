// The logs here are of bots in a person's seat.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { simulatedPlayer } from "../../scripts/studies/fit/simulated.js";
import { writeInOrder } from "../../scripts/studies/records.js";
import { playedOptions, readPeople } from "../../src/commands/people/people.js";
import { blankReading, type PlayedGame, playedGames } from "../../src/commands/people/played-game.js";
import { replay } from "../../src/commands/replay/command.js";
import { report } from "../../src/commands/report/command.js";
import { review } from "../../src/commands/review/command.js";
import { isChosen } from "../../src/core/transcript.js";
import type { ReportData } from "../../src/report/html/data.js";
import { writeRecord } from "../../src/run/logs/records.js";
import type { Replay } from "../../src/table/scene/replay.js";
import { ROOT, scratch } from "../support/cli.js";
import { type Entry, logOf, type Sides } from "../support/logs.js";

const HERE = { workers: 1, effort: "quick" } as const;
const BEGUN = { game: "scoundrel", player: "Ann", seen: ["7D", "9S", "9C", "8S"], moves: ["7D", "9Sw"] };
const DIED = { game: "scoundrel", player: "Ann", seen: ["AS", "KS", "2H", "3H"], moves: ["AS", "KS"] };
const LOOSE = {
  ...BEGUN,
  player: "Bo",
  seen: [...BEGUN.seen, "2H", "3H", "4H"],
  moves: ["7D", "9Sw", "9Cw"],
};

function saved(text: string | Uint8Array, name = "games.jsonl"): string {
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

async function reportOf(path: string, rules?: string): Promise<{ data: ReportData; replays: Replay[] }> {
  const { file } = await report({ dirs: [path], rules, out: scratch() });
  const data: ReportData = JSON.parse(
    /id="report-data">(.*?)<\/script>/s.exec(readFileSync(file, "utf8"))?.[1] ?? "",
  );
  const unpack = ({ packed }: { packed: string }) =>
    JSON.parse(String(gunzipSync(Buffer.from(packed, "base64"))));
  return { data, replays: data.sections[0].replays.map(unpack) };
}

test.each([
  ["scoundrel", "health=20"],
  ["golf4", "rounds=1"],
  ["scat", "lives=1"],
])("in %s, logs are priced as the records of the same games are", async (game, rules) => {
  const games = await simulated(game, "greedy", 2, rules, "player");
  const [folder, out] = [scratch(), scratch()];
  writeInOrder(
    folder,
    games.map(({ record }) => record),
  );
  const [fromRecords] = (await review({ records: [folder], ...HERE })).players;
  const [fromLogs] = (await review({ records: [saved(lines(...games.map(({ log }) => log)))], out, ...HERE }))
    .players;
  // Leaks are in the order of their worth, which comes from playouts with other seeds.
  const costs = ({ leaks }: typeof fromLogs) =>
    new Map(leaks.map(({ kind, lostPerGame }) => [kind, lostPerGame]));
  expect(fromLogs).toMatchObject({ games: 2, choices: fromRecords.choices, winRate: fromRecords.winRate });
  expect(costs(fromLogs)).toEqual(costs(fromRecords));
  // An example's replay is priced in full, which takes longest in Scoundrel.
  if (game === "scat") expect((await reportOf(out)).data.sections[0].replays[0].moment).toBeDefined();
});

test("where no luck can be taken out, the adjusted interval is no narrower than the plain one", async () => {
  const file = saved(lines(...Array.from({ length: 14 }, (_, id) => ({ ...DIED, id, chosenDeal: true }))));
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
    { name: "Ann", games: 2, finished: 1 },
    { name: "7", games: 1 },
  ]);
  expect(result.everyone).toMatchObject([{ games: 3, finished: 2 }]);
  expect(result.leftOut).toMatchObject([
    { line: 2, cause: expect.stringContaining("not valid JSON") },
    { line: 3, cause: expect.stringMatching(/^move 3: .*wear=loose/) },
    { line: 5, game: 4, cause: expect.stringContaining("rummy") },
  ]);
  expect(result.notes.join("\n")).toMatch(/games\.jsonl, line 3: move 3/);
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
  [
    "an array with comments and spare commas",
    `[ // it's "new" {\n${JSON.stringify(DIED, null, 1).replace(/\n}$/, ",\n}")},\n]`,
    1,
  ],
  ["lines from Windows", `\ufeff${lines("# a comment", DIED, BEGUN).replaceAll("\n", "\r\n")}`, 2],
])("a file may hold %s", async (_, text, games) => {
  expect((await readPeople([saved(text, "games.json")])).people).toMatchObject([{ name: "Ann", games }]);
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

test("beyond 2,000 players the rest are pooled", async () => {
  const many = Array.from({ length: 2003 }, (_, player) => ({ ...DIED, player }));
  const { people, notes } = await readPeople([saved(lines(...many, { ...BEGUN, player: 2002 }))]);
  expect(people).toHaveLength(2001);
  expect(people).toContainEqual(expect.objectContaining({ name: "2002", games: 2 }));
  expect(people).toContainEqual(expect.objectContaining({ name: "everyone else", games: 3 }));
  expect(notes).toEqual([expect.stringContaining("3 others")]);
});

/** Five games of `casual`, one of them won, as apps write them. */
const sample = (name: string): string => join(ROOT, `test/logs/${name}.jsonl`);

async function gamesIn(...paths: string[]) {
  const read = await readPeople(paths);
  const [{ game, games, items }] = read.shares;
  const plan = { game: game.spec, seed: "1", options: playedOptions(read) };
  const [played, reading] = [[] as PlayedGame[], blankReading()];
  for await (const each of playedGames({ plan, from: 0, items: items().slice(0, games) } as never, reading))
    played.push(each);
  return { ...read, played, leftOut: reading.leftOut, names: read.people.map(({ name }) => name) };
}

test("a game that was saved as it went, or sent twice, counts once", async () => {
  const movesIn = async (...paths: string[]) => (await gamesIn(...paths)).played.map(({ moves }) => moves);
  const clean = await movesIn(sample("clean"));
  expect(clean).toHaveLength(5);
  expect(await movesIn(sample("autosaved"))).toEqual(clean);
  expect(await movesIn(sample("left-early"), sample("clean"), saved(readFileSync(sample("clean"))))).toEqual(
    expect.toSatisfy(
      (all: typeof clean) => all.map(String).sort().join() === clean.map(String).sort().join(),
    ),
  );
});

test.each(["golf6", "scat"])("so does a match of %s, whichever copy comes first", async (game) => {
  const [first, second] = (await simulated(game, "greedy", 2, "turnLimit=99")).map(({ log }) => log);
  const upTo = (log: Entry, count: number) => ({ ...log, events: (log.events as Entry[]).slice(0, count) });
  const { played } = await gamesIn(saved(lines(upTo(first, 9), first, upTo(first, 20), upTo(second, 9))));
  expect(played.map(({ number }) => number)).toEqual([2, 4]);
});

const SHORTER = { ...BEGUN, moves: ["7D"] };

test.each<[string, Entry[], number[]]>([
  [
    "of one id, the longest",
    [
      { ...SHORTER, id: 1 },
      { ...BEGUN, id: "1" },
      { ...BEGUN, id: 1, moves: ["8S"] },
    ],
    [2],
  ],
  ["equal games with ids of their own", [{ ...DIED, id: 1 }, { ...DIED, id: 2 }, DIED], [1, 2]],
  [
    "one id of two players",
    [
      { ...DIED, id: 1 },
      { ...DIED, id: 1, player: "Bo" },
    ],
    [1, 2],
  ],
  ["the same start under other rules", [SHORTER, { ...BEGUN, rules: { health: 9 } }], [1, 2]],
  ["the copy that ends in resigning", [BEGUN, { ...BEGUN, resigned: true }, BEGUN], [2]],
  [
    "the same moves, where they turned up other cards",
    ["2H 3H 4H 5H", "2H 3H 4H 6H"].map((room) => ({ ...DIED, seen: `AS KS QS JS ${room}`, moves: "flee" })),
    [1, 2],
  ],
])("of several logs, these count: %s", async (_, logs, kept) => {
  expect((await gamesIn(saved(lines(...logs)))).played.map(({ number }) => number)).toEqual(kept);
});

test("a line that is cut inside a character costs only itself", async () => {
  const { names, played, leftOut } = await gamesIn(sample("cut-character"));
  const whole = readFileSync(sample("cut-character"), "utf8").split("\n").slice(0, -1);
  expect(names).toEqual([...new Set(whole.map((line) => JSON.parse(line).player))]);
  expect(played).toHaveLength(whole.length);
  expect(leftOut).toMatchObject([{ line: whole.length + 1, cause: expect.stringContaining("cut short") }]);
});

test.each([
  ["ends in NULs", `{"game":"scou${"\0".repeat(500)}\n`],
  ["is a megabyte of NULs", `${"\0".repeat(1_200_000)}\n`],
  ["runs into the next through NULs", `{"game":"scou${"\0".repeat(500)}`],
])("so does a line that %s", async (_, damage) => {
  const { played, leftOut } = await gamesIn(saved(damage + lines(DIED, BEGUN)));
  expect([played.length, leftOut.length]).toEqual([2, 1]);
});

test.each([0, 1])("in an array with an indent of %i, a NaN costs no game", async (indent) => {
  const logs = [{ ...DIED, player: 'A}"\\' }, { ...DIED, player: "Bo", score: "#" }, BEGUN];
  const text = JSON.stringify(logs, null, indent).replace('"#"', "NaN");
  const { names, leftOut } = await gamesIn(saved(text, "games.json"));
  expect(names.toSorted()).toEqual(["Ann", 'A}"\\', "Bo"]);
  expect(leftOut).toEqual([]);
});

test("a log that is not UTF-8 is told so", async () => {
  const text = lines({ ...DIED, player: "Zoë" });
  for (const encoding of ["latin1", "utf16le"] as const)
    await expect(readPeople([saved(Buffer.from(text, encoding))])).rejects.toThrow("is not UTF-8");
});

test("games under many rules are one player's", async () => {
  const { people, played } = await gamesIn(sample("many-rules"));
  expect(people).toMatchObject([{ games: 24, groups: { length: 24 } }]);
  expect(new Set(played.map(({ rules }) => rules.health)).size).toBe(24);
});

test("a log without `rules` has as many players as hands", async () => {
  const deal = { event: "deal", starter: 1, discard: "5C", hands: [["KS", "QS", "9S"], null, null, null] };
  const { played } = await gamesIn(saved(lines({ game: "scat", events: [deal] })));
  expect(played).toMatchObject([{ rules: { players: 4 } }]);
});

test("fields are read as they were meant", async () => {
  const { player, ...unnamed } = BEGUN;
  const loose = {
    ...unnamed,
    Player: "Ann ",
    Rules: { health: 9 },
    chosen_deal: "true",
    Level: "hard",
    resigned: 1,
  };
  const [game] = (await gamesIn(saved(lines(loose)))).played;
  expect(game).toMatchObject({ rules: { health: 9 }, chosenDeal: true, level: "hard", resigned: 0 });
  expect((await gamesIn(saved(lines(loose, DIED)))).names).toEqual(["Ann"]);
  await expect(readPeople([saved(lines({ ...DIED, resigned: "maybe" }))])).rejects.toThrow("true or false");
  expect((await gamesIn(saved(lines(DIED, { ...DIED, player: "ann" })))).notes).toEqual([
    expect.stringContaining('"Ann" and "ann" differ only in case'),
  ]);
});

test("numbers of 19 digits keep them all", async () => {
  const ids = ["1234567890123456781", "1234567890123456782"];
  const withNumber = (key: string) =>
    ids.map((id) => JSON.stringify({ ...DIED, [key]: "#" }).replace('"#"', id));
  expect((await gamesIn(saved(lines(...withNumber("player"))))).names).toEqual(ids);
  expect((await gamesIn(saved(`[${withNumber("id")}]`))).played).toHaveLength(2);
});

test("a deal that two games share was chosen", async () => {
  const fled = (player: string, last: string) => ({
    ...DIED,
    player,
    seen: `AS KS 2H 3H 4H 5H ${last} 9H`,
    moves: "flee",
  });
  const others = [BEGUN, { ...fled("Cy", "6H"), seen: "KS AS 2H 3H 4H 5H 6H 9H" }];
  const { played } = await gamesIn(saved(lines(fled("Ann", "6H"), fled("Bo", "6H"), DIED, ...others)));
  expect(played.map(({ chosenDeal }) => chosenDeal)).toEqual([true, true, true, false, false]);
});

test("so was one that two matches share, in logs or in records", async () => {
  const games = await simulated("golf6", "greedy", 2, "rounds=9");
  const logs = [...games.map(({ log }) => log), { ...games[0].log, player: "Bo" }];
  const folder = scratch();
  writeInOrder(folder, [games[0].record, games[1].record, games[0].record]);
  for (const path of [saved(lines(...logs)), folder])
    expect((await gamesIn(path)).played.map(isChosen)).toEqual([true, false, true]);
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

test("`report` counts a game that was left at its chance, and reaches down to a loss", async () => {
  const rowOf = async (name: string) => {
    const [{ downloads }] = (await reportOf(sample(name))).data.sections;
    return parse(downloads[0].text as string, { columns: true, cast: true })[0] as Record<string, number>;
  };
  const [clean, left] = [await rowOf("clean"), await rowOf("left-early")];
  expect(clean).toMatchObject({ games: 5, wins: 1, win_rate: 0.2 });
  expect(left).toMatchObject({ games: 5, wins: 1, unfinished: 4, win_rate_low: clean.win_rate_low });
  expect(left.win_rate).toBeCloseTo(0.2, 1);
});

test("`report` counts logs, and its replays show only the cards that were seen", async () => {
  const { data, replays } = await reportOf(
    saved(lines(DIED, LOOSE, BEGUN, { ...SHORTER, id: 1, resigned: true })),
  );
  expect(data.sections[0].finding).toMatch(/^Ann won .* of 3 Scoundrel games, counting 1 unfinished/);
  expect(data.leftOut).toEqual([expect.stringMatching(/line 2: move 3.*wear=loose/)]);
  expect(replays.map(({ outcome }) => outcome)).toEqual([0, undefined, 0]);
  expect(new Set(JSON.stringify(replays[1]).match(/(?<=")[2-9TJQKA][CDHS](?=")/g))).toEqual(
    new Set(BEGUN.seen),
  );
});
