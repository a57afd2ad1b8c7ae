import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bench } from "../../src/index.js";
import { Adapter } from "../../src/run/load/adapter.js";
import { findRecords, readRecords } from "../../src/run/logs/records.js";
import { ROOT, readCsv, readText, scratch, startCardlab } from "../support/cli.js";
import { Client, facesOf, send, startServer } from "../support/table.js";

function botFile(choose: string): string {
  const source = `import { defineStrategy, golf6 } from "cardlab/bot";
    export default defineStrategy(golf6, { name: "mine", create: () => ({ choose(view, legal) { ${choose} } }) });`;
  return join(scratch({ "bot.ts": source }), "bot.ts");
}

async function flipTwo(url: string, bot: string) {
  const player = await Client.open(url, "golf6", { kind: "bot", bot }, { rounds: "1" });
  for (const move of ["flip1", "flip2"]) await player.act("move", { move });
  return player;
}

test("a finished game is saved with its seats, moves and hints", async () => {
  const { url, records } = await startServer();
  const player = await Client.open(url, "scoundrel", { cards: "10♠ 3h 4H 5H 2C" }, { flee: "never" });
  await player.act("move", { move: "TS" });
  const { hint, legal } = await player.act("hint");
  expect(legal).toContain(hint.moves[0].move);
  expect(findRecords(records)).toEqual([]);
  for (const move of ["3H", "4H", "5H", "2C"]) await player.act("move", { move });

  expect(player.state).toMatchObject({ stage: "over", result: { winner: 0, scores: [16] } });
  expect(readRecords([records]).map(({ record }) => record)).toMatchObject([
    {
      game: "scoundrel",
      rules: { flee: "never", health: 20 },
      deal: "TS 3H 4H 5H 2C",
      seats: [{ kind: "person", name: "North" }],
      moves: ["TS", "3H", "4H", "5H", "2C"],
      hinted: [1],
      scores: [16],
    },
  ]);
});

test("every bot and level on the menu plays a match, and hints are legal all through it", async () => {
  const { url, warnings } = await startServer({ moveTimeoutMs: 120_000 });
  const { bots } = (await send(url, "menu")).body.games.find(({ name }) => name === "golf4");
  expect(bots.map(({ name }) => name)).toEqual(expect.arrayContaining(["random", "greedy"]));
  for (const [index, { name }] of bots.entries()) {
    const player = await Client.open(url, "golf4", { kind: "bot", bot: name }, { rounds: "1" });
    await player.act("proceed");
    // Each hint is followed by some other move, which must not upset the next.
    for (let turn = 0; index === 0 && turn < 4 && (await player.settle()).stage === "move"; turn++) {
      const { hint, legal } = await player.act("hint");
      expect(legal).toContain(hint.moves[0].move);
      await player.act("move", { move: legal.find((move) => move !== hint.moves[0].move) });
    }
    expect((await player.playOut()).stage).toBe("over");
  }
  expect(warnings).toEqual([]);
});

test("playing again swaps the seats, and each game has its own record", async () => {
  const { url, records } = await startServer();
  const player = await Client.open(url, "scat", { kind: "bot", bot: "greedy" }, { lives: "1" });
  await player.playOut();
  await player.act("proceed");
  await player.playOut();
  const seats = readRecords([records]).map(({ record }) =>
    record.seats.map(({ kind, name }) => `${kind} ${name}`),
  );
  expect(seats).toEqual([
    ["person North", "bot greedy"],
    ["bot greedy", "person North"],
  ]);
});

test("friends play again only when both ask, and one is told when the other leaves", async () => {
  const { url } = await startServer();
  const host = await Client.open(url, "golf4", { kind: "invite" }, { rounds: "1" });
  const guest = await host.invite();
  await host.look();
  await Promise.all([host.playOut(), guest.playOut()]);
  expect((await host.act("proceed")).stage).toBe("wait");
  expect(await guest.act("proceed")).toMatchObject({ stage: "look", seat: 0, result: null });
  await guest.act("leave");
  expect(await host.look()).toMatchObject({ stage: "stopped", note: "South left the table." });
});

test("people and several bots share a table, move on a seat each game, and get hints, reviews and practice", async () => {
  const { url, records } = await startServer({ seed: "four", moveTimeoutMs: 120_000 });
  const bots = ["greedy", "random"].map((bot) => ({ kind: "bot", bot }) as const);
  const host = await Client.open(url, "golf4", [bots[0], { kind: "invite" }, bots[1], bots[0]], {
    players: "5",
    rounds: "1",
  });
  const guest = await host.invite("You");
  await guest.act("proceed");
  expect((await host.look()).scene.areas.map(({ name }) => name)).toEqual([
    "greedy",
    "Player “You”",
    "random",
    "greedy 2",
    "Piles",
    "You",
  ]);
  await host.act("proceed");
  const { hint } = await host.act("hint");
  await Promise.all([host.playOut(), guest.playOut()]);
  const { frames, seats } = (await host.send("review", {})).body;
  expect([seats, frames.find(({ choice }) => choice).choice.moves]).toEqual([5, hint.moves]);
  const practice = await Client.sit(url, "practice", { movesPlayed: 0 }, host.token);
  expect(practice.state.names).toEqual(["North", "greedy", "greedy 2", "random", "greedy 3"]);
  expect((await practice.playOut()).stage).toBe("over");

  expect(await host.act("proceed")).toMatchObject({ stage: "wait", awaited: ["Player “You”"] });
  await guest.act("proceed");
  await host.look();
  await Promise.all([host.playOut(), guest.playOut()]);
  expect(
    readRecords([records])
      .map(({ record }) => record.seats.map(({ name }) => name).join())
      .sort(),
  ).toEqual(["North,greedy,You,random,greedy 2", "greedy 2,North,greedy,You,random"]);
});

test("a game of your own seats as many as its rules say", async () => {
  const { url, records } = await startServer({
    game: join(ROOT, "examples/tricks.ts"),
    moveTimeoutMs: 120_000,
  });
  const rules = { players: "4" };
  expect((await send(url, "lineup", { game: "tricks", rules })).body.seats).toBe(4);
  const player = await Client.open(url, "tricks", { kind: "bot", bot: "greedy" }, rules);
  expect((await player.playOut()).result.scores).toHaveLength(4);
  expect(readRecords([records])[0].record.own.replays.map(Boolean)).toEqual([true, false, false, false]);
});

test("a tapped position's errors use the page's labels, and its command is one that a shell can run", async () => {
  const { url } = await startServer({ moveTimeoutMs: 120_000 });
  const advise = async (position: object, rules = {}) =>
    (await send(url, "advise", { game: "scoundrel", rules, position })).body;
  const position = { room: ["KS", "9C", "7D", "4H"], health: "20" };
  expect((await advise({ ...position, mayFlee: true }, { flee: "never" })).error).toMatch(
    /^“The room may be fled/,
  );
  expect((await advise({ ...position, health: "5" })).error).not.toContain("`");
  expect((await advise(position, { remove: "AS AC" })).command).toMatch(
    /cardlab advise scoundrel --rules remove=A[CS]\+A[CS] --position room=KS\+9C\+7D\+4H,health=20$/,
  );
});

test("a level gets its setting for the size of table that the page chooses, once for all its seats", async () => {
  const asked: string[] = [];
  const level = async (bot, { rules }) => {
    asked.push(`${bot.label} for ${rules.players}`);
    return bot;
  };
  const { url } = await startServer({
    adapting: (_, work) => work(new Adapter({ level, weights: async (given) => given })),
  });
  expect(asked).toEqual([]);
  for (const players of ["2", "3", "4"])
    await Client.open(url, "golf4", { kind: "bot", bot: "easy" }, { players });
  expect(asked).toEqual(["easy for 3", "easy for 4"]);
});

test("a Scat player who is out holds nobody up, and may leave", async () => {
  const { url, records } = await startServer({ seed: "out" });
  const host = await Client.open(url, "scat", { kind: "invite" }, { players: "3", lives: "1" });
  const clients = [host, await host.invite(), await host.invite()];
  for (const [place, client] of clients.entries()) {
    await client.look();
    await client.act("move", { move: place === 0 ? "knock" : "stand" });
  }
  await Promise.all(clients.map((client) => client.look()));
  const [out] = clients.filter(({ state }) => state.watching);
  const rest = clients.filter((client) => client !== out);
  for (const client of rest) await client.act("proceed");
  expect((await Promise.all(rest.map((client) => client.look()))).map(({ stage }) => stage).sort()).toEqual([
    "move",
    "wait",
  ]);
  await out.act("leave");
  await Promise.all(rest.map((client) => client.playOut()));
  expect(readRecords([records])[0].record.seats).toHaveLength(3);
});

test("under rules that the weights do not cover, a bot claims no strength, and a hint plays the moves out", async () => {
  const { url } = await startServer({ moveTimeoutMs: 120_000 });
  const rules = { rounds: "1", courtValue: "-50" };
  const aboutOf = async (changes: object, bot: string) =>
    (await send(url, "lineup", { game: "golf4", rules: changes })).body.bots.find(({ name }) => name === bot)
      .about;
  for (const bot of ["expert", "hard"]) expect(await aboutOf(rules, bot)).toMatch(/strength .* unknown/);
  expect(await aboutOf({ players: "4" }, "expert")).not.toMatch(/unknown/);
  expect(await aboutOf(rules, "greedy")).not.toMatch(/unknown/);
  const player = await Client.open(url, "golf4", { kind: "bot", bot: "greedy" }, rules);
  await player.act("proceed");
  expect((await player.act("hint")).hint.assumes).toMatch(/expert:depth=0 play/);
});

test("a pack is played in order, from any deal", async () => {
  const pack = join(scratch({ "pack.csv": "deal,tier\n2H 2D,easy\n3H 2D,easy\n4H 2D,easy\n" }), "pack.csv");
  const { url } = await startServer({ deals: pack, short: true });
  const player = await Client.open(url, "scoundrel", { packDeal: 2 });
  for (const [card, place] of [
    ["3H", 2],
    ["4H", 3],
    ["2H", 1],
  ]) {
    expect(player.state).toMatchObject({ legal: [card, "2D"], pack: { place, size: 3 } });
    await player.playOut();
    await player.act("proceed");
  }
});

test.each([
  [
    "its comments",
    { "pack.txt": "# 1 easy Scoundrel deal, each winnable under health=12,flee=never.\r\n2H\r\n" },
  ],
  [
    "a tuned level's comments",
    { "pack.txt": "# easy: casual wins 70% of 9 games\n# health=12,flee=never\n2H\n" },
  ],
])("a pack brings the rules in %s, unless others are given", async (_, files) => {
  const deals = join(scratch(files), "pack.txt");
  const rulesWith = async (rules?: string) => {
    const { url, warnings } = await startServer({ deals, short: true, rules });
    const [{ switches }] = (await send(url, "menu")).body.games;
    return { ...Object.fromEntries(switches.map(({ key, value }) => [key, value])), warnings };
  };
  expect(await rulesWith()).toMatchObject({ health: "12", flee: "never", warnings: [] });
  expect(await rulesWith("health=12")).toMatchObject({
    flee: "once",
    warnings: [expect.stringContaining("made under flee=never")],
  });
});

test("a restarted server goes on with every seat, look and invitation as it was", async () => {
  const server = await startServer();
  const host = await Client.open(server.url, "golf4", { kind: "invite" });
  const guest = await host.invite();
  await guest.act("proceed");
  const waiting = await Client.open(server.url, "scat", { kind: "invite" });
  const states = async () =>
    Promise.all(
      [host, guest, waiting].map(async (client) => ({ ...(await client.look()), version: 0, away: [] })),
    );
  const before = await states();
  await server.restart();
  expect(await states()).toEqual(before);
  expect((await waiting.invite()).state.names).toEqual(["North", "South"]);
});

test("after a restart a finished game is not saved twice, and a bot that is no longer offered is named", async () => {
  const server = await startServer({ game: "golf6", vs: ["greedy:takeAt=9"] });
  const done = await Client.open(server.url, "scoundrel", { cards: "2H" });
  await done.playOut();
  const playing = await flipTwo(server.url, "greedy:takeAt=9");
  writeFileSync(join(server.records, ".tables", "damaged.json"), "{");
  const second = await server.restart({ vs: [] });
  expect(second.warnings).toEqual([expect.stringMatching(/a table cannot go on: .*damaged.json/)]);
  expect((await done.look()).stage).toBe("over");
  expect(findRecords(server.records)).toHaveLength(1);
  expect((await playing.send("seat")).body.error).toMatch(/cannot go on.*greedy:takeAt=9/);
  await second.restart({ vs: ["greedy:takeAt=9"] });
  await playing.look();
  expect((await playing.playOut()).stage).toBe("over");
});

test("a review prices each choice, and a position played again is the same position and leaves no record", async () => {
  const { url, records } = await startServer({ moveTimeoutMs: 120_000 });
  const player = await Client.open(
    url,
    "scoundrel",
    { cards: "9D KS 2C 3C" },
    { health: "12", flee: "never" },
  );
  await player.act("move", { move: "9D" });
  const before = player.state;
  await player.act("move", { move: "KS" });
  const { frames, outcome } = (await player.send("review", {})).body;
  expect([outcome, frames.length]).toEqual([0, 3]);
  // Bare-handed the king deals 13 to 12 health. With the weapon it deals 4.
  expect(frames[1].choice.moves).toContainEqual({
    move: "KS",
    name: expect.stringContaining("bare-handed"),
    chance: 0,
    exact: true,
  });
  expect(frames[1].choice.cost).toBe(frames[1].choice.moves[0].chance);
  expect(frames[1].choice.cost).toBeGreaterThan(0.9);

  const again = await Client.sit(url, "practice", { movesPlayed: 1 }, player.token);
  expect(again.state).toMatchObject({
    practice: true,
    legal: before.legal,
    scene: { areas: before.scene.areas },
  });
  await again.playOut();
  expect(findRecords(records)).toHaveLength(1);
  expect((await player.send("practice", { movesPlayed: 2 })).status).toBe(400);
});

test("a seed deals what the bench deals in its first game", async () => {
  const cwd = scratch();
  const out = join(cwd, "run");
  await bench({
    game: "scoundrel",
    bots: ["random"],
    games: 1,
    seed: "tavern",
    record: true,
    inThread: true,
    out,
  });
  const [{ deal }] = readCsv(cwd, "run", "games.csv");
  const player = await Client.open((await startServer()).url, "scoundrel", { seed: "tavern" });
  expect(facesOf(player.state.scene, "Room")).toEqual(deal.split(" ").slice(0, 4));
});

test("a hung bot holds up no other table", async () => {
  const bot = botFile("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  const { url } = await startServer({ vs: [bot], moveTimeoutMs: 600_000 });
  const stuck = await flipTwo(url, bot);
  expect((await (await flipTwo(url, "greedy")).playOut()).stage).toBe("over");
  expect((await stuck.look()).stage).toBe("wait");
});

test.each([
  ["loops for ever", "for (;;) {}", /took longer than 0.3 s/, 300],
  ["throws", 'throw new Error("my secret plan");', /my secret plan/, 60_000],
  ["plays an illegal move", "return 255;", /legal/, 60_000],
  ["exits", "process.exit(0);", /exit/, 60_000],
])("a bot that %s stops its table, and the game is not saved", async (_, choose, cause, moveTimeoutMs) => {
  const bot = botFile(choose);
  const { url, records, warnings } = await startServer({ game: "golf6", vs: [bot], moveTimeoutMs });
  const state = await (await flipTwo(url, bot)).settle();
  expect(state).toMatchObject({
    stage: "stopped",
    result: null,
    note: expect.stringContaining("not counted"),
  });
  expect(state.note).not.toContain("secret");
  expect(warnings).toEqual([expect.stringMatching(cause)]);
  expect(findRecords(records)).toEqual([]);
});

test("a program plays at the table, and does not outlive its game", async () => {
  const folder = scratch({
    "bot.cjs": `require("node:fs").writeFileSync(__dirname + "/pid", String(process.pid));
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const { legal } = JSON.parse(line);
        if (legal) console.log(JSON.stringify({ move: legal[0] }));
      });
      setInterval(() => {}, 1000);`,
  });
  const bot = `exec:node ${join(folder, "bot.cjs")}`;
  const { url } = await startServer({ game: "scat", vs: [bot], moveTimeoutMs: 120_000 });
  const player = await Client.open(url, "scat", { kind: "bot", bot }, { lives: "1" });
  expect((await player.playOut()).stage).toBe("over");
  const isRunning = () =>
    spawnSync("ps", ["-o", "stat=", "-p", readText(folder, "pid")])
      .stdout.toString()
      .match(/^\s*[^Z\s]/);
  await expect.poll(isRunning, { timeout: 60_000 }).toBeNull();
});

test("a record that cannot be saved is printed, so that it is not lost", async () => {
  const { url, records, warnings } = await startServer();
  rmSync(records, { recursive: true });
  writeFileSync(records, "");
  const state = await (await Client.open(url, "scoundrel", { cards: "2H" })).playOut();
  expect(state.note).toContain("could not be saved");
  expect(JSON.parse(warnings.find((warning) => warning.includes("Here it is")).split("\n")[1])).toMatchObject(
    { deal: "2H", moves: ["2H"] },
  );
});

test("the command prints its address, offers what it was given, and closes on Ctrl-C in mid-game", async () => {
  const { child, finished } = startCardlab(
    "play golf6 --port 0 --pace 0 --rules rounds=2 --vs greedy:takeAt=9",
  );
  const url = String((await once(child.stdout, "data"))[0]).trim();
  const { preselected, games } = (await send(url, "menu")).body;
  const { bots, switches } = games.find(({ name }) => name === preselected);
  expect([preselected, bots[0].name]).toEqual(["golf6", "greedy:takeAt=9"]);
  expect(switches).toContainEqual(expect.objectContaining({ key: "rounds", value: "2", default: "9" }));
  expect((await (await flipTwo(url, "greedy:takeAt=9")).settle()).stage).toBe("move");
  child.kill("SIGINT");
  expect(await finished).toMatchObject({ status: 0, stdout: `${url}\n` });
});

test.each([
  [{ game: "golf5" }, /unknown game.*Did you mean/],
  [{ rules: "rounds=3" }, /name it/],
  [{ game: "golf4", vs: ["gredy"] }, /Did you mean "greedy"/],
  [{ game: "scoundrel", vs: ["greedy"] }, /no opponent/],
  [{ game: "scat", deals: ["2C"] }, /for a game of one player/],
  [{ deals: ["2C 3C"] }, /--short/],
  [{ origin: "cards.test" }, /--origin must be an address/],
  [{ host: "" }, /--host is empty/],
  [{ out: join(import.meta.filename, "records") }, /cannot save records/],
])("starting with %j is bad input", async (options, message) => {
  await expect(startServer(options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

test("a port that is taken is bad input", async () => {
  const { port } = new URL((await startServer()).url);
  await expect(startServer({ port: Number(port) })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("is in use"),
  });
});
