import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { botFile, HANG, STATEMENT_LINE } from "../support/bots.js";
import { cardlab, cardlabJson, csvFiles, readCsv, readText, scratch } from "../support/cli.js";

/** A Scat bot meets this in a few of 60 games. The games can be found apart from any fault, by printing. */
const NOW_AND_THEN = "if (roll < 0.004)";

const RUN = "bench scat ./bot.ts --games 60 --move-timeout 3 --rows --workers 1";

let sound: Promise<Record<string, string>[]> | undefined;

async function soundRows() {
  const cwd = scratch({ "bot.ts": botFile("scat") });
  await cardlabJson(`${RUN} --out sound`, { cwd });
  return readCsv(cwd, "sound/games.csv");
}

describe.each([
  ["throws", 'throw new RangeError("oops");', `threw RangeError: oops (at bot.ts:${STATEMENT_LINE})`],
  ["returns an illegal move", "return 68;", "returned an illegal move, drop"],
  ["returns text", 'return "stock";', "returned an illegal move, 'stock'"],
  ["hangs", HANG, "took longer than the --move-timeout of 3 s"],
  ["exits", "process.exit(0);", "exited with code 0"],
])("a bot that %s", (_, fault, reason) => {
  test("stops the run, which says how to replay the game; or forfeits just those games", async () => {
    const cwd = scratch({ "bot.ts": botFile("scat", `${NOW_AND_THEN} ${fault}`) });
    const stopped = await cardlab(`${RUN} --out stopped --json`, { cwd });
    expect(stopped).toMatchObject({ status: 1, stdout: "" });
    const [problem, advice, end] = stopped.stderr.split("\n");
    expect(problem).toMatch(
      /^error: bot \.\/bot\.ts, game \d+, move \d+: .* Position: seat=\d opponents=\[\d\] hand=\[\w\w \w\w .*; legal: \w+/,
    );
    expect(problem).toContain(reason);
    expect(end).toBe("");
    const replayed = await cardlab(advice.replace(/^Replay it in one thread: cardlab /, ""), { cwd });
    expect(replayed).toMatchObject({
      status: 1,
      stderr: `${problem}\n`,
      stdout: expect.stringContaining("Not over"),
    });

    const { results, faults } = await cardlabJson(`${RUN} --out forfeit --on-fault forfeit`, { cwd });
    const lost = faults.map((listed: { game: number }) => String(listed.game));
    expect(problem).toContain(`game ${lost[0]},`);
    expect(results[0]).toMatchObject({ games: 60, forfeits: lost.length });
    expect(readCsv(cwd, "forfeit/faults.csv").map(({ game }) => game)).toEqual(lost);
    sound ??= soundRows();
    const expected = (await sound).map((row) => ({
      ...row,
      ...(lost.includes(row.game) && { result: "loss", score: "" }),
    }));
    expect(readCsv(cwd, "forfeit/games.csv")).toEqual(expected);
    expect(readCsv(cwd, "forfeit/scores.csv").reduce((games, { count }) => games + Number(count), 0)).toBe(
      60 - lost.length,
    );
  });
});

test("a bot that fills its worker's heap is a fault like any other", async () => {
  const cwd = scratch({
    "bot.ts": botFile("scat", "const all = []; for (;;) all.push(new Array(100_000).fill(roll));"),
  });
  const { status, stderr } = await cardlab("bench scat ./bot.ts --games 2 --workers 1 --move-timeout 250", {
    cwd,
    env: { ...process.env, CARDLAB_HEAP_MB: "128" },
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /bot \.\/bot\.ts, game 1, move 1: it filled its worker's heap.*Position: seat=\d opponents=\[\d\] hand=/,
  );
});

test("an opponent's fault is the opponent's, even while it watches the other move", async () => {
  const watcher = `import { defineStrategy, golf4 } from "cardlab/bot";
    export default defineStrategy(golf4, { name: "watcher", create: () => ({
      choose: (_, legal) => legal[0],
      observe(event) { if (!event.mine && event.kind === "stock") process.exit(1); },
    }) });`;
  const cwd = scratch({ "watcher.js": watcher });
  const run = "bench golf4 greedy --vs ./watcher.js --games 4 --workers 1";
  expect((await cardlab(run, { cwd })).stderr).toMatch(/^error: opponent \.\/watcher\.js, game 1,/);
  const { results } = await cardlabJson(`${run} --on-fault forfeit`, { cwd });
  expect(results[0]).toMatchObject({ wins: 4, forfeits: 0, opponentForfeits: 4, meanScore: null });
});

test.each([
  ["throws in `create`", "create() { throw new Error('no'); }", "threw Error: no (at bot.js:2)"],
  ["hangs in `prepare`", "prepare() { for (;;); }, create: () => ({})", "took longer", 0.2],
  ["has no `choose`", "create: () => ({})", "`choose` function"],
  ["is async", "create: () => ({ choose: async (_, legal) => legal[0] })", "must not be async"],
  [
    "adds its move to the list",
    "create: () => ({ choose: (_, legal) => (legal[0] = 67) })",
    "illegal move, stand",
  ],
])("a bot that %s is stopped in game 1", async (_, body, reason, seconds = 10) => {
  const cwd = scratch({
    "bot.js": `import { defineStrategy, scat } from "cardlab/bot";\nexport default defineStrategy(scat, { name: "x", ${body} });`,
  });
  const { status, stderr } = await cardlab(
    `bench scat ./bot.js --games 2 --move-timeout ${seconds} --workers 1`,
    {
      cwd,
    },
  );
  expect(status).toBe(1);
  expect(stderr).toContain("game 1, move 1");
  expect(stderr).toContain(reason);
});

test("forfeits do not depend on workers or chunks", async () => {
  const cwd = scratch({
    "bot.ts": botFile("scoundrel", "if (roll < 0.003) process.exit(1); if (roll > 0.99) return -1;"),
  });
  const run = "bench scoundrel ./bot.ts greedy --games 200 --record --on-fault forfeit";
  await cardlabJson(`${run} --workers 1 --chunk-size 200 --out a`, { cwd });
  await cardlabJson(`${run} --workers 3 --chunk-size 7 --out b`, { cwd });
  expect(readText(cwd, "a/faults.csv")).toMatch(/exited/);
  expect(csvFiles(cwd, "a")).toEqual(csvFiles(cwd, "b"));
});

test.each(["", " --in-thread"])("what a bot prints never corrupts --json%s", async (flag) => {
  const cwd = scratch({
    "bot.ts": `console.log("loading");\n${botFile("scat", 'console.log("thinking"); process.stdout.write("raw");')}`,
  });
  const { stdout, stderr } = await cardlab(`bench scat ./bot.ts --games 2 --workers 1 --json${flag}`, {
    cwd,
  });
  expect(JSON.parse(stdout).results[0].games).toBe(2);
  for (const word of ["loading", "thinking", "raw"]) expect(stderr).toContain(word);
});

test("a stored run's code runs only if the command line names it or allows it", async () => {
  const loud = `console.error("RAN");\n${botFile("scat")}`;
  const cwd = scratch({ "bot.ts": loud, "rival.ts": loud.replace("RAN", "RIVAL") });
  await cardlabJson("bench scat ./bot.ts --vs ./rival.ts --games 2 --workers 1 --out run", { cwd });
  // A file from someone else may say anything, even carry the code itself.
  const stored = JSON.parse(readText(cwd, "run/run.json"));
  stored.parts[0].bots[0].source.bundle = { code: 'console.error("RAN")', sourceMap: "{}" };
  writeFileSync(join(cwd, "run/run.json"), JSON.stringify(stored));

  const unnamed = await cardlab("replay run --game 1", { cwd });
  expect(unnamed).toMatchObject({ status: 2, stderr: expect.stringContaining("--allow-code") });
  expect(unnamed.stderr).not.toMatch(/RAN|RIVAL/);
  const halfNamed = await cardlab("replay run --game 1 --bot ./bot.ts", { cwd });
  expect(halfNamed.status).toBe(2);
  expect(halfNamed.stderr).not.toContain("RIVAL");
  for (const flags of ["--allow-code", "--bot ./bot.ts --vs ./rival.ts"]) {
    expect(await cardlabJson(`replay run --game 1 ${flags}`, { cwd })).toMatchObject({ over: true });
  }
});
