import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveBot } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { Remote } from "../../../src/run/workers/remote.js";
import { cardlabJson, startCardlab, until } from "../../support/cli.js";
import { living, PROGRAM, pidsIn, programFolder, survivors } from "./support.js";

/** It has a child, heeds no polite signal, and stays when its input ends. */
const STUBBORN = `
signal.signal(signal.SIGTERM, signal.SIG_IGN)
helper()
import atexit; atexit.register(time.sleep, 600)
games = 0`;
const STALL = `games += kind == "start"
    if games == 12: open("stalled", "w").close(); time.sleep(600)`;

async function stalledRun() {
  const cwd = programFolder({ start: STUBBORN, before: STALL });
  const flags = "--games 100 --workers 1 --chunk-size 1 --move-timeout 600 --json".split(" ");
  const run = startCardlab(["bench", "scoundrel", PROGRAM, ...flags], { cwd, detached: true });
  await until(() => existsSync(join(cwd, "stalled")));
  expect(living(pidsIn(cwd))).toHaveLength(2);
  return { cwd, ...run };
}

test.each(["--workers=2", "--in-thread"])("no process is left after a run with %s", async (flag) => {
  const cwd = programFolder({ start: STUBBORN });
  await cardlabJson(["bench", "scoundrel", `${PROGRAM} | cat`, "--games", "4", flag], { cwd });
  expect(pidsIn(cwd).length).toBeGreaterThanOrEqual(2);
  expect(await survivors(cwd)).toEqual([]);
});

test("Ctrl-C gives partial results, not a fault, and leaves no process", async () => {
  const { cwd, child, finished } = await stalledRun();
  // A terminal signals the whole foreground group.
  process.kill(-(child.pid as number), "SIGINT");
  const { status, stdout } = await finished;
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ partial: true, faults: [] });
  expect(await survivors(cwd)).toEqual([]);
});

test("no process is left when cardlab is killed", async () => {
  const { cwd, child, finished } = await stalledRun();
  child.kill("SIGKILL");
  await finished;
  expect(await survivors(cwd)).toEqual([]);
});

test("a program plays at the table, and ends with its thread", async () => {
  const folder = programFolder({ start: STUBBORN });
  const { game, spec } = await resolveGame("scat");
  const bot = await resolveBot(`exec:cd '${folder}' && python3 bot.py`, spec);
  const thread = new Remote("table/bot-worker");
  try {
    await thread.callWithin(250, "load", { bots: [bot], game: spec, dealing: { seed: 1 }, botSeed: 1 });
    expect(game.formatMove(await thread.callWithin(250, "choose", []))).toBe("stock");
    expect(living(pidsIn(folder))).toHaveLength(2);
  } finally {
    thread.close();
  }
  expect(await survivors(folder)).toEqual([]);
});
