// A bot that exhausts memory is at fault like any other. Heaps are small here, and every loop has an end.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test, vi } from "vitest";
import { bench } from "../../src/index.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { Remote } from "../../src/run/workers/remote.js";
import { cardlab, ROOT, scratch } from "../support/cli.js";

const ONE_ARRAY = "const all = []; while (all.length < 1e8) all.push(1.5);";
const OFF_HEAP =
  "const all = []; while (all.length < 60) all.push(new Uint8Array(1e7).fill(1)); for (;;) all[0][0]++;";

beforeAll(() => {
  vi.stubEnv("CARDLAB_HEAP_MB", "96");
  return () => vi.unstubAllEnvs();
});

/** Does `deed` at its second move, in the games that its own stream picks. */
function botFile(deed: string, chance = 1, top = ""): string {
  const code = `import { defineStrategy, scoundrel } from "cardlab/bot"; ${top}
    export default defineStrategy(scoundrel, { name: "glutton", create(_, { random }) {
      let moves = random.chance(${chance}) ? 0 : 2;
      return { choose(_, legal) { if (++moves === 2) { ${deed} } return legal[0]; } };
    } });`;
  return join(scratch({ "bot.js": code }), "bot.js");
}

test.each([
  ["one array", ONE_ARRAY, "filled its worker's heap of 96 MB"],
  ["typed arrays", OFF_HEAP, "took more than 448 MB of memory"],
])("filling memory with %s stops the run, with the game and the position", async (_, deed, reason) => {
  const flags = "--games 2 --workers 1 --move-timeout 250".split(" ");
  const { status, stderr } = await cardlab(["bench", "scoundrel", botFile(deed), ...flags]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: bot .*, game 1, move 2: it ${reason}. Position: health=`));
  expect(stderr.trim().split("\n")).toHaveLength(2);
});

test("the heap that is named is the one that V8's own flag gives", async () => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=80" };
  const { stderr } = await cardlab(
    ["bench", "scoundrel", botFile(ONE_ARRAY), "--games", "2", "--workers", "1"],
    { env },
  );
  expect(stderr).toContain("filled its worker's heap of 80 MB");
});

test("it forfeits the same games as a bot that throws there, and the bot beside it loses none", async () => {
  const [aborts, throws] = await Promise.all(
    [ONE_ARRAY, "throw 1"].map(async (deed) => {
      const bots = [botFile(deed, 0.15), "greedy"];
      const options = { games: 16, workers: 2, onFault: "forfeit", moveTimeout: 250 } as const;
      const { results } = await bench({ game: "scoundrel", bots, ...options });
      return results.map(({ bot: _, ...figures }) => figures);
    }),
  );
  expect(aborts).toEqual(throws);
  expect(aborts.map(({ forfeits }) => Math.sign(forfeits))).toEqual([1, 0]);
});

test("at the top of a file, it is bad input", async () => {
  const { spec } = await resolveGame("scoundrel");
  await expect(resolveBot(botFile("", 0, ONE_ARRAY), spec)).rejects.toThrow(/heap of 96 MB as it was loaded/);
});

test("at the table, it ends that bot's thread", async () => {
  const { spec: game } = await resolveGame("scoundrel");
  const bot = await resolveBot(botFile(ONE_ARRAY), game);
  const thread = new Remote("table/bot-worker", { isolated: true });
  await thread.callWithin(250, "load", { bots: [bot], game, dealing: { seed: 1 }, botSeed: 1 });
  const first = await thread.callWithin(250, "choose", []);
  await expect(thread.callWithin(250, "choose", [first])).rejects.toThrow(/filled its worker's heap/);
});

test("a library call leaves its host's V8 flags as they were", () => {
  // The tag is a hash of V8's version and flags.
  const script = `import { cachedDataVersionTag as tag } from "node:v8";
    const before = tag();
    const { bench } = await import(${JSON.stringify(pathToFileURL(join(ROOT, "dist/program/index.mjs")))});
    await bench({ game: "scoundrel", bots: ["random"], games: 2, workers: 1 });
    console.log(tag() === before);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(stdout).toBe("true\n");
});
