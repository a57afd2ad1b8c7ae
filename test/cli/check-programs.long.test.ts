import { expect, test } from "vitest";
import { PROGRAM, programFolder, survivors } from "../run/program/support.js";
import { cardlab } from "../support/cli.js";

const LEGAL = "legal moves";
const REPEATS = "same moves for the same seed";
const STATELESS = "nothing carried between games";
const TIMELY = "time for a move";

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
  const words = ["check", "scoundrel", PROGRAM, "--games", "40", "--json", "--move-timeout", limit];
  const { status, stdout } = await cardlab(words, { cwd });
  const failed = JSON.parse(stdout).checks.filter((check) => check.status === "failed");
  expect([status, failed.map(({ name }) => name)]).toEqual([expected.length, expected]);
  expect(await survivors(cwd)).toEqual([]);
});
