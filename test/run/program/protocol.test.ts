import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bench } from "../../../src/commands/bench/command.js";
import { cardlab, cardlabJson, ROOT, readCsv, readText, scratch } from "../../support/cli.js";
import { PROGRAM, pidsIn, programFolder } from "./support.js";

const LOG = 'with open("heard", "a") as file: file.write(line)';

function heardIn(cwd: string) {
  return readText(cwd, "heard")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.each(["scoundrel", "golf4", "golf6", "scat"])("the Python example beats random at %s", async (game) => {
  const example = `exec:python3 '${join(ROOT, "examples/bot.py")}'`;
  const [python, random] = (await bench({ game, bots: [example, "random"], games: 10, workers: 1 })).results;
  const lead = python.meanScore - random.meanScore;
  expect(game === "scoundrel" ? lead : -lead).toBeGreaterThan(0);
});

test("a program that knows only `legal` plays the same games as a strategy file", async () => {
  const cwd = scratch({
    "last.mjs": `import { createInterface } from "node:readline";
      for await (const line of createInterface(process.stdin)) {
        const { legal } = JSON.parse(line);
        if (legal) console.log(JSON.stringify({ move: legal.at(-1).toLowerCase(), note: 1 }) + "\\r");
      }`,
    "last.ts": `import { defineStrategy, golf6 } from "cardlab/bot";
      export default defineStrategy(golf6, { name: "last", create: () => ({ choose: (_, legal) => legal.at(-1) }) });`,
  });
  const bots = ["exec:node last.mjs", "./last.ts"];
  await cardlabJson(["bench", "golf6", ...bots, ..."--games 4 --record --workers 1 --out run".split(" ")], {
    cwd,
  });
  const [program, file] = bots.map((bot) =>
    readCsv(cwd, "run/games.csv")
      .filter((row) => row.bot === bot)
      .map((row) => row.moves),
  );
  expect(program).toHaveLength(4);
  expect(program).toEqual(file);
});

test("a program is told the rules, its seed, what it sees and how the game ended", async () => {
  const cwd = programFolder({ before: LOG });
  appendFileSync(join(cwd, "deal.txt"), "9S 8H 2C 3C KS\n");
  const flags = "--deals deal.txt --short --rules health=5,flee=never --workers 1";
  await cardlabJson(["bench", "scoundrel", PROGRAM, ...flags.split(" ")], { cwd });
  const legal = ["9S", "8H", "2C", "3C"];
  expect(heardIn(cwd).slice(0, 9)).toMatchObject([
    { type: "start", protocol: 1, game: "scoundrel", rules: { health: 5 }, seed: expect.any(Number) },
    ...legal.map((card, place) => ({ type: "event", kind: "reveal", card, slot: place + 1 })),
    { type: "choose", view: { health: 5, room: legal, deckSize: 1 }, legal },
    { type: "event", kind: "play", card: "9S" },
    { type: "end", result: "loss", score: -18 },
    { type: "ping", view: { health: 5 }, legal },
  ]);
});

test("a program never hears a card that is hidden from its seat", async () => {
  const cwd = programFolder({ before: LOG });
  await cardlabJson(["bench", "golf4", PROGRAM, ..."--games 2 --workers 1".split(" ")], { cwd });
  const heard = heardIn(cwd);
  const secrets = heard.filter(({ kind, mine }) => !mine && ["peek", "stock"].includes(kind));
  expect(new Set(secrets.map(({ card }) => card))).toEqual(new Set(["??"]));
  const layouts = heard.flatMap(({ view }) => (view ? [...view.mine, ...view.theirs] : []));
  expect(new Set(layouts)).toEqual(new Set(["??"]));
});

test("each seat keeps one process, which gets a new seed for each game and the end of its input", async () => {
  const cwd = programFolder({
    start: 'import atexit; atexit.register(lambda: open("left", "a").write("x"))',
    before: `if kind == "start":\n        ${LOG}`,
  });
  const flags = "--games 8 --workers 1 --chunk-size 2 --rules rounds=1";
  await cardlabJson(["bench", "golf4", PROGRAM, "--vs", PROGRAM, ...flags.split(" ")], { cwd });
  expect(pidsIn(cwd)).toHaveLength(2);
  expect(new Set(heardIn(cwd).map(({ seed }) => seed)).size).toBe(16);
  expect(readText(cwd, "left")).toBe("xx");
});

test("a run is not resumed once the program's file has changed, and is replayed only if allowed", async () => {
  const cwd = programFolder();
  const words = ["bench", "scoundrel", PROGRAM, ..."--games 2 --workers 1 --out run".split(" ")];
  await cardlabJson(words, { cwd });
  const started = pidsIn(cwd).length;
  expect(await cardlab("replay run --game 2", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--allow-code"),
  });
  expect(pidsIn(cwd)).toHaveLength(started);
  expect(await cardlabJson("replay run --game 2 --allow-code --in-thread", { cwd })).toMatchObject({
    over: true,
  });

  appendFileSync(join(cwd, "bot.py"), "# changed\n");
  expect(await cardlab([...words, "--resume"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`the code of ${PROGRAM} has changed`),
  });
});

test.each([
  ["exec:", "needs a command"],
  ["exec:no-such-program x", "there is no program no-such-program"],
  ["exec:./bot.py", "Put its interpreter first"],
  ["exec:python3 missing.py", "there is no file missing.py"],
  ["exec:cd . && no-such-program", "could not be started"],
])("%s is bad input, even under forfeit", async (bot, cause) => {
  const words = ["bench", "scat", bot, "--on-fault", "forfeit", "--workers", "1"];
  expect(await cardlab(words, { cwd: programFolder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
