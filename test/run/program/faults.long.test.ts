import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { Seeds } from "../../../src/run/jobs/seeds.js";
import { cardlab, cardlabJson, readText } from "../../support/cli.js";
import { PROGRAM, programFolder, survivors } from "./support.js";

const GAMES = 10;
const BENCH = ["bench", "golf4", PROGRAM, "--games", String(GAMES), "--rules", "rounds=2"];
/** The games in which bot.py misbehaves. */
const UNLUCKY = Array.from({ length: GAMES }, (_, game) => game + 1).filter(
  (game) => new Random(new Seeds("cardlab").bot(game - 1)).below(2 ** 31) % 3 === 0,
);

const EXTRA = 'print(json.dumps({"move": move}), flush=True)';
const LATE = 'if unlucky and kind == "end": time.sleep(0.1);';

describe("a fault stops the run, names its game and leaves no process", () => {
  test.each([
    [
      "an illegal move",
      { before: 'if second: move = "flee"' },
      /move \d+: it returned an illegal move, "flee"/,
    ],
    ["a crash", { before: "if second: 1 / 0" }, /exited with code 1 \(on standard error: "ZeroDivisionError/],
    ["a quiet exit", { before: "if second: sys.exit(0)" }, /exited with code 0\./],
    ["a signal", { before: "if second: os.kill(os.getpid(), 9)" }, /was killed by SIGKILL/],
    ["noise", { before: 'if second: print("thinking")' }, /printed "thinking" where/],
    ["JSON that is no move", { before: 'if second: print("null")' }, /printed "null" where/],
    ["a second answer", { after: `if second: ${EXTRA}` }, /more than one answer/],
    [
      "an endless line",
      { before: 'while second: sys.stdout.write("x" * 4096)' },
      /a line of more than 65536/,
    ],
    ["endless lines", { before: 'while second: print("x")' }, /printed "x" where/],
    ["late noise after the game", { after: `${LATE} print("bye")` }, /printed "bye" where/],
    [
      "a late exit after the game",
      { after: `${LATE} sys.exit(4)` },
      /heard the game end, and then exited with code 4/,
    ],
    ["a late answer", { after: `${LATE} print('{"move": "drop"}')` }, /more than one answer/],
  ])("%s", async (_, code, reason) => {
    const cwd = programFolder({ start: "helper()", ...code });
    const { status, stdout, stderr } = await cardlab([...BENCH, "--workers", "1", "--json"], { cwd });
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(reason);
    expect(stderr).toContain(`bot ${PROGRAM}, game ${UNLUCKY[0]},`);
    expect(stderr).toMatch(/Position: .*\nReplay it in one thread: cardlab replay /);
    expect(await survivors(cwd)).toEqual([]);
  });

  test.each([
    [
      "a hang",
      'if second: print("pondering", file=sys.stderr); time.sleep(600)',
      /3 s \(on standard error: "pondering"/,
    ],
    [
      "a missing newline",
      'if second: print("{}", end="", flush=True); continue',
      /3 s, having printed "{}" with no/,
    ],
  ])("%s", async (_, before, reason) => {
    const cwd = programFolder({ start: "helper()", before });
    const { status, stderr } = await cardlab([...BENCH, "--workers", "1", "--move-timeout", "3"], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(reason);
    expect(stderr).toContain(`game ${UNLUCKY[0]},`);
    expect(await survivors(cwd)).toEqual([]);
  });
});

test.each([
  ["exits", { before: "if second: sys.exit(1)" }],
  ["prints after the game", { after: `${LATE} print("bye")` }],
])("a program that %s forfeits the same games on any workers and chunks", async (_, code) => {
  expect(UNLUCKY.length).toBeGreaterThan(1);
  const cwd = programFolder(code);
  const files = [];
  for (const way of ["--in-thread --chunk-size 10", "--workers 2 --chunk-size 2"]) {
    const flags = `${way} --on-fault forfeit --rows --out run --force`.split(" ");
    const { faults } = await cardlabJson([...BENCH, ...flags], { cwd });
    expect(faults.map(({ game }) => game)).toEqual(UNLUCKY);
    files.push(readText(cwd, "run/games.csv") + readText(cwd, "run/faults.csv"));
    expect(await survivors(cwd)).toEqual([]);
  }
  expect(files[0]).toBe(files[1]);
});

test("a program whose opponent forfeits is told that it has won", async () => {
  const cwd = programFolder({ before: 'if kind == "end": open("ends", "a").write(line)' });
  const flags = ["--games", "2", "--workers", "1", "--on-fault", "forfeit", "--vs", "exec:echo hello"];
  const { results, faults } = await cardlabJson(["bench", "scat", PROGRAM, ...flags], { cwd });
  expect(results[0].wins).toBe(2);
  expect(faults).toMatchObject([{ culprit: "opponent" }, { culprit: "opponent" }]);
  expect(readText(cwd, "ends")).toContain('{"type":"end","result":"win","score":null}');
});
