import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { botFile, PAUSING, pausing } from "../support/bots.js";
import {
  CLI,
  cardlab,
  cardlabJson,
  csvFiles,
  finishOf,
  readText,
  scratch,
  sizeOf,
  startCardlab,
  until,
} from "../support/cli.js";

const RUN = "bench scoundrel ./bot.ts random --rows --workers 2";
const GAMES = `${RUN} --games 20000`;

let whole: { expected: Record<string, string>; names: string[] } | undefined;

/** A folder with the bot, and what an unbroken run of it writes. */
async function unbrokenRun() {
  const cwd = scratch({ "bot.ts": botFile("scoundrel", PAUSING) });
  if (whole === undefined) {
    await cardlab(`${GAMES} --out whole`, { cwd });
    whole = { expected: csvFiles(cwd, "whole"), names: readdirSync(join(cwd, "whole")) };
  }
  expect(Object.keys(whole.expected)).toEqual(["games.csv", "scores.csv", "summary.csv"]);
  return { cwd, ...whole };
}

function gamesSaved(cwd: string, file = "checkpoint.json"): number {
  try {
    const { batches } = JSON.parse(readText(cwd, "run", file)).content;
    return (Object.values(batches)[0] as { games: number }).games;
  } catch {
    return 0;
  }
}

/** Starts a run that takes long, and returns once it has saved two checkpoints. */
async function slowRun(cwd: string) {
  const run = startCardlab(`${GAMES} --out run`, { cwd, env: pausing(100) });
  await until(() => gamesSaved(cwd, "checkpoint.previous.json") > 0 && gamesSaved(cwd) > 0);
  return run;
}

async function expectResumed(cwd: string, expected: Record<string, string>) {
  const resumed = await cardlab(`${GAMES} --out run --resume`, { cwd });
  expect(resumed.status, resumed.stderr).toBe(0);
  expect(csvFiles(cwd, "run")).toEqual(expected);
  return resumed;
}

describe("a resumed run has the bytes of an unbroken one", () => {
  test("after SIGKILL at 20 random moments", async () => {
    const { cwd, expected, names } = await unbrokenRun();
    const random = new Random(6);
    for (let kill = 0; kill < 20; kill++) {
      const saved = gamesSaved(cwd);
      const { child, finished } = startCardlab(`${GAMES} --out run --resume`, { cwd, env: pausing(40) });
      // Most kills come after new progress, and the rest at any point of starting up.
      if (kill % 4 > 0) await until(() => gamesSaved(cwd) > saved || child.exitCode !== null);
      await sleep(random.below(500));
      child.kill("SIGKILL");
      expect(await finished).toMatchObject({ status: null, stderr: "" });
    }
    expect(gamesSaved(cwd)).toBeGreaterThan(0);
    await expectResumed(cwd, expected);
    expect(readdirSync(join(cwd, "run")).sort()).toEqual(
      expect.arrayContaining(names.filter((name) => !name.includes("previous"))),
    );
    expect(readdirSync(join(cwd, "run")).filter((name) => /^\.lock|\d$/.test(name))).toEqual([]);
  });

  test.each([
    ["a torn last checkpoint", (run: string) => truncateSync(join(run, "checkpoint.json"), 300), /damaged/],
    [
      "a checkpoint with a changed digit",
      (run: string) =>
        writeFileSync(
          join(run, "checkpoint.json"),
          readText(run, "checkpoint.json").replace('"0.wins":0', '"0.wins":7'),
        ),
      /damaged/,
    ],
    ["lost rows", (run: string) => rmSync(join(run, "games.csv")), /lost rows/],
  ])("after %s", async (_, damage, warning) => {
    const { cwd, expected } = await unbrokenRun();
    const { child, finished } = await slowRun(cwd);
    child.kill("SIGINT");
    await finished;
    damage(join(cwd, "run"));
    expect((await expectResumed(cwd, expected)).stderr).toMatch(warning);
  });

  // A limit on file size makes the kernel cut a write short and refuse the next, as a full disk does.
  test.skipIf(process.platform === "win32")("after running out of room", async () => {
    const { cwd, expected } = await unbrokenRun();
    const limited = spawn(
      "sh",
      ["-c", 'ulimit -f 400; exec "$@"', "sh", process.execPath, CLI, ...`${GAMES} --out run`.split(" ")],
      { cwd },
    );
    const { status, stderr } = await finishOf(limited);
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^error: cannot write run.games.csv: .*\nResume with: cardlab bench .* --out run --resume\n$/,
    );
    expect(gamesSaved(cwd)).toBeGreaterThan(0);
    await expectResumed(cwd, expected);
  });

  test("after Ctrl-C, which prints the results so far and the way to go on", async () => {
    const { cwd, expected } = await unbrokenRun();
    const { child, finished } = await slowRun(cwd);
    child.kill("SIGINT");
    const { status, stdout, stderr } = await finished;
    expect(status).toBe(130);
    expect(stdout).toContain("PARTIAL");
    expect(stderr).toContain(`Resume with: cardlab ${GAMES} --out run --resume`);
    const stored = JSON.parse(readText(cwd, "run/run.json"));
    expect(stored).toMatchObject({ status: "partial", results: { partial: true } });
    expect(readText(cwd, "run/games.csv").split("\n")).toHaveLength(2 * stored.results.results[0].games + 2);
    await expectResumed(cwd, expected);
  });

  test("when a finished run is extended, or an empty folder is resumed", async () => {
    const { cwd, expected } = await unbrokenRun();
    mkdirSync(join(cwd, "run"));
    expect((await cardlab(`${RUN} --games 777 --out run --resume`, { cwd })).status).toBe(0);
    await expectResumed(cwd, expected);
    await expectResumed(cwd, expected);
  });
});

test("a resumed run does not play its saved games again", async () => {
  const cwd = scratch({
    "bot.ts": botFile(
      "scoundrel",
      "if (view.deckSize === 40 && view.toPlay === 3 && view.mayFlee) console.error('game');",
    ),
  });
  const starts = async (games: number) =>
    (await cardlab(`${RUN} --games ${games} --out run --resume`, { cwd })).stderr.split("game").length - 1;
  const kept = 3;
  expect([await starts(50), await starts(60)]).toEqual([50 + kept, 10 + kept]);
});

test("--resume refuses another run, and changes nothing", async () => {
  const cwd = scratch({
    "bot.ts": 'export { default } from "./inner.ts";',
    "inner.ts": botFile("scoundrel"),
  });
  await cardlab(`${RUN} --games 100 --out run`, { cwd });
  const contents = () => readdirSync(join(cwd, "run")).map((name) => readText(cwd, "run", name));
  const before = contents();
  const refusal = async (command: string) => {
    const { status, stderr } = await cardlab(`${command} --out run --resume`, { cwd });
    expect(status).toBe(2);
    return stderr;
  };
  expect(await refusal(`${RUN} --games 100 --seed other`)).toContain('its seed was "cardlab"');
  expect(await refusal(`${RUN} --games 100 --rules health=9`)).toContain("its rules were health=20");
  expect(await refusal(`${RUN} --games 100 --record`)).toContain("record");
  expect(await refusal(`${RUN} --games 50`)).toContain("already played 100 games");
  expect(await refusal("bench scoundrel random")).toContain("its bots were ./bot.ts, random");
  writeFileSync(join(cwd, "inner.ts"), botFile("scoundrel", "if (roll < 0.5) return legal[0];"));
  expect(await refusal(`${RUN} --games 100`)).toContain("the code of ./bot.ts has changed");
  expect(contents()).toEqual(before);
});

test("two runs cannot write to one folder at once, even with --force", async () => {
  const cwd = scratch({ "bot.ts": botFile("scoundrel", PAUSING) });
  const { child } = await slowRun(cwd);
  for (const flag of ["--resume", "--force"]) {
    const { status, stderr } = await cardlab(`${GAMES} --out run ${flag}`, { cwd });
    expect(status).toBe(2);
    expect(stderr).toContain(`another run (process ${child.pid})`);
  }
});

test("a folder's run is replaced only with --force, which spares the user's own files", async () => {
  const cwd = scratch({ "run/notes.txt": "mine", "other/summary.csv": "mine" });
  await cardlabJson("bench scat --games 10 --rows --png --out run", { cwd });
  expect(await cardlab("bench golf4 --games 10 --out run", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(await cardlab("bench golf4 --games 10 --out other", { cwd })).toMatchObject({ status: 2 });
  await cardlabJson("bench golf4 --games 10 --out run --force", { cwd });
  expect(["games.csv", "scores.png"].filter((name) => existsSync(join(cwd, "run", name)))).toEqual([]);
  expect([sizeOf(cwd, "run/notes.txt"), sizeOf(cwd, "other/summary.csv")]).toEqual([4, 4]);
});

test("a user's own chart is kept, and a failed extension keeps the results that stood", async () => {
  const cwd = scratch({
    "run/scores.svg": "mine",
    "run/scores.png": "mine",
    "bot.ts": botFile("scoundrel", "if (process.env.FAIL) throw 1;"),
  });
  const { results } = await cardlabJson(`${RUN} --games 10 --out run`, { cwd });
  expect([readText(cwd, "run/scores.svg.orig"), readText(cwd, "run/scores.png")]).toEqual(["mine", "mine"]);
  const env = { ...process.env, FAIL: "1" };
  expect((await cardlab(`${RUN} --games 99 --out run --resume`, { cwd, env })).status).toBe(1);
  expect(JSON.parse(readText(cwd, "run/run.json"))).toMatchObject({ status: "failed", results: { results } });
});

test("a bundled bot that was edited is not resumed, unless a new release says that it plays alike", async () => {
  const cwd = scratch();
  const resume = "bench scat greedy --games 10 --out run --resume";
  await cardlabJson(resume, { cwd });
  const stored = { ...JSON.parse(readText(cwd, "run/run.json")), botFiles: { greedy: "as it was" } };
  writeFileSync(join(cwd, "run/run.json"), JSON.stringify(stored));
  expect((await cardlab(resume, { cwd })).stderr).toContain("the code of greedy has changed");
  writeFileSync(join(cwd, "run/run.json"), JSON.stringify({ ...stored, version: "0.0.1" }));
  await cardlabJson(resume, { cwd });
});
