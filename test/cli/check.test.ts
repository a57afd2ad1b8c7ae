import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/commands/check/command.js";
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

/** Every switch but `health`. Each that is left free adds its own games. */
const HELD =
  "maxHealth=health,weapon=0,wear=strict,flee=once,fleeOrder=drawn,potions=one,potionBonus=false,lossCounts=all,overkill=false";

/** The findings that failed, by name. */
async function failures(folder: string, options = {}) {
  const { passed, checks } = await check({
    game: "scoundrel",
    bot: join(folder, "bot.ts"),
    games: 40,
    rules: HELD,
    ...options,
  });
  const failed = checks.filter(({ status }) => status === "failed");
  expect(passed).toBe(failed.length === 0);
  return Object.fromEntries(failed.map((finding) => [finding.name, finding]));
}

test("a sound bot passes, though it takes chances and logs", async () => {
  const cwd = botFolder("return random.pick(legal); // not Math.random()", 'console.log("loaded");');
  expect(await failures(cwd, { rules: undefined })).toEqual({});
});

test("a move that is illegal only under a house rule is found, with a command that shows it", async () => {
  const cwd = botFolder("return view.mayFlee || view.health > 20 ? FLEE : legal[0];");
  const found = await failures(cwd);
  expect(Object.keys(found)).toEqual([LEGAL]);
  expect(found[LEGAL].detail).toMatch(/under health=40, game 1, move 2: it returned an illegal move, flee/);
  const again = await cardlab(`${found[LEGAL].command.replace("cardlab ", "")} --workers 1`, { cwd });
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining("illegal move, flee") });
  expect(await failures(cwd, { rules: `health=20,${HELD}` })).toEqual({});
});

test("Math.random is named with its line, and what to use", async () => {
  const cwd = botFolder("return legal[Math.floor(roll() * legal.length)];", "const roll = Math.random;");
  const found = await failures(cwd);
  expect(Object.keys(found)).toEqual([REPEATS, NO_MATH_RANDOM]);
  expect(found[NO_MATH_RANDOM]).toMatchObject({
    detail: expect.stringContaining("bot.ts:4"),
    fix: expect.stringContaining("random.pick"),
  });
});

test("Math.random is found in a branch that no game reached", async () => {
  const cwd = botFolder("return view.health > 99 && Math.random() < 0.5 ? FLEE : legal[0];");
  expect(Object.keys(await failures(cwd))).toEqual([NO_MATH_RANDOM]);
});

test("state that outlasts a game is told apart from chance", async () => {
  const found = await failures(botFolder("return legal[moves++ % legal.length];", "let moves = 0;"));
  expect(Object.keys(found)).toEqual([STATELESS]);
  expect(found[STATELESS].fix).toContain("inside `create`");
});

test("a hang fails on time", async () => {
  const cwd = botFolder("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  const found = await failures(cwd, { moveTimeout: 3 });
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

test("a fault at a larger table comes with a command that plays whole rounds of the seats", async () => {
  const cwd = scratch({
    "bot.ts": `import { defineStrategy, scat } from "cardlab/bot";
      export default defineStrategy(scat, { name: "bot", create: () => ({
        choose: (view, legal) => (view.seat === 2 ? 255 : legal.at(-1)) }) });`,
  });
  const found = await failures(cwd, { game: "scat", rules: "players=4" });
  expect(found[LEGAL].detail).toContain("game 3");
  expect(found[LEGAL].command).toContain("--games 4");
});
