import { expect, test } from "vitest";
import { PROGRAM, programFolder, survivors } from "../run/program/support.js";
import { cardlab, scratch } from "../support/cli.js";

const LEGAL = "legal moves";
const REPEATS = "same moves for the same seed";
const STATELESS = "nothing carried between games";
const TIMELY = "time for a move";
const NO_MATH_RANDOM = "no Math.random";

/** A Scoundrel bot whose `choose` has this body, on line 4. */
function botFolder(body: string, top = "") {
  return scratch({
    "bot.ts": `import { defineStrategy, FLEE, scoundrel } from "cardlab/bot";
      ${top}
      export default defineStrategy(scoundrel, { name: "bot", create: (_, { random }) => ({ choose(view, legal) {
        ${body}
      } }) });`,
  });
}

/** The findings that failed, by name. */
async function failures(bot: string, cwd: string, ...flags: string[]) {
  const words = ["check", "scoundrel", bot, "--games", "40", "--json", ...flags];
  const { status, stdout } = await cardlab(words, { cwd });
  const { passed, checks } = JSON.parse(stdout);
  const failed = checks.filter((check) => check.status === "failed");
  expect({ status, passed }).toEqual({ status: failed.length === 0 ? 0 : 1, passed: failed.length === 0 });
  return Object.fromEntries(failed.map((check) => [check.name, check]));
}

test("a sound bot passes, though it takes chances and logs", async () => {
  const cwd = botFolder("return random.pick(legal); // not Math.random()", 'console.log("loaded");');
  expect(await failures("./bot.ts", cwd)).toEqual({});
});

test("a move that is illegal only under a house rule is found, with a command that shows it", async () => {
  const cwd = botFolder("return view.mayFlee || view.health > 20 ? FLEE : legal[0];");
  const found = await failures("./bot.ts", cwd);
  expect(Object.keys(found)).toEqual([LEGAL]);
  expect(found[LEGAL].detail).toMatch(/under health=40, game 1, move 2: it returned an illegal move, flee/);
  const again = await cardlab(`${found[LEGAL].command.replace("cardlab ", "")} --workers 1`, { cwd });
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining("illegal move, flee") });
  expect(await failures("./bot.ts", cwd, "--rules", "health=20")).toEqual({});
});

test("Math.random is named with its line, and what to use", async () => {
  const cwd = botFolder("return legal[Math.floor(roll() * legal.length)];", "const roll = Math.random;");
  const found = await failures("./bot.ts", cwd);
  expect(Object.keys(found)).toEqual([REPEATS, NO_MATH_RANDOM]);
  expect(found[NO_MATH_RANDOM]).toMatchObject({
    detail: expect.stringContaining("bot.ts:4"),
    fix: expect.stringContaining("random.pick"),
  });
});

test("Math.random is found in a branch that no game reached", async () => {
  const cwd = botFolder("return view.health > 99 && Math.random() < 0.5 ? FLEE : legal[0];");
  expect(Object.keys(await failures("./bot.ts", cwd))).toEqual([NO_MATH_RANDOM]);
});

test("state that outlasts a game is told apart from chance", async () => {
  const found = await failures(
    "./bot.ts",
    botFolder("return legal[moves++ % legal.length];", "let moves = 0;"),
  );
  expect(Object.keys(found)).toEqual([STATELESS]);
  expect(found[STATELESS].fix).toContain("inside `create`");
});

test("a hang fails on time", async () => {
  const cwd = botFolder("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  const found = await failures("./bot.ts", cwd, "--move-timeout", "3");
  expect(Object.keys(found)).toEqual([TIMELY]);
  expect(found[TIMELY].fix).toContain("--move-timeout");
});

test("the text says what failed and how to fix it", async () => {
  const { status, stdout } = await cardlab("check scoundrel ./bot.ts", {
    cwd: botFolder("return view.a.b;"),
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAILED +legal moves: .*threw TypeError.*bot\.ts:4.*\n +Fix: /);
  expect(stdout).toContain("./bot.ts failed 1 check.");
});

test.each([
  ["is sound", {}, []],
  ["answers a wrong move", { before: 'if second: move = "knock"' }, [LEGAL]],
  [
    "does not seed its chances",
    { start: "import random", before: 'if move: move = random.choice(m["legal"])' },
    [REPEATS],
  ],
  [
    "counts across games",
    { start: "n = 0", before: 'if move: n += 1; move = m["legal"][n % len(m["legal"])]' },
    [STATELESS],
  ],
  ["hangs", { before: "if second: time.sleep(600)" }, [TIMELY]],
])("a program that %s", async (_, code, expected) => {
  const cwd = programFolder(code);
  const limit = expected.includes(TIMELY) ? "3" : "60";
  expect(Object.keys(await failures(PROGRAM, cwd, "--move-timeout", limit))).toEqual(expected);
  expect(await survivors(cwd)).toEqual([]);
});
