// The plain script: in an engine with ES2020 alone, in QuickJS and JavaScriptCore, and through the C and Python hosts.
import { execFileSync } from "node:child_process";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { inPlainEngine } from "../../src/export/trial-worker.js";
import { ROOT, readText } from "../support/cli.js";
import { exported, library, moduleIn, simulated } from "./support.js";

/** `QUICKJS` may name the folder that QuickJS is installed under. */
function program(name: string): string | undefined {
  const folders = [join(process.env.QUICKJS ?? "", "bin"), ...(process.env.PATH ?? "").split(delimiter)];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

const ENGINES = { qjs: [], jsc: ["--useJIT=false"] };
const ENDING = {
  room: ["6S", "KS", "AS", "2H"],
  ...{ health: 15, weapon: 4, mayFlee: false, unseen: ["AC", "9D", "8H", "TS"] },
};

async function asker(game: string) {
  const cardlab = inPlainEngine(readText((await exported(game)).cwd, "ai/ai.js"));
  return (request: unknown) =>
    JSON.parse(cardlab(typeof request === "string" ? request : JSON.stringify(request)));
}

/** A request for each move of the simulated bot in whole matches, and the answers that they should get. */
async function movesOf(game: string, rules: object, count: number) {
  const asked = (await simulated(game, rules, count, "greedy")).flatMap(({ seed, seat, script }) =>
    script.flatMap((result, place) => {
      const events = script.slice(0, place).filter((entry) => typeof entry !== "string");
      const request = { call: "choose", level: "normal", seed, seat, events };
      return typeof result === "string" ? [{ request, answer: { result } }] : [];
    }),
  );
  return { requests: asked.map(({ request }) => request), answers: asked.map(({ answer }) => answer) };
}

const linesOf = (output: Buffer) =>
  String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(Object.entries(ENGINES))("in %s", (name, flags) => {
  const engine = program(name);

  function answersIn(cwd: string, requests: object[]) {
    const asking = `for (const request of ${JSON.stringify(requests)}) print(cardlab(JSON.stringify(request)));`;
    writeFileSync(join(cwd, "asking.js"), `${readText(cwd, "ai/ai.js")}\n${asking}`);
    return linesOf(execFileSync(engine as string, [...flags, "asking.js"], { cwd }));
  }

  test.skipIf(!engine).each([
    ["golf4", { rounds: 3 }],
    ["golf6", { rounds: 2 }],
    ["scat", { lives: 2 }],
  ])("it makes the simulated bot's moves over a whole match of %s %j", async (game, rules) => {
    const { requests, answers } = await movesOf(game, rules, 1);
    expect(answersIn((await exported(game, rules)).cwd, requests)).toEqual(answers);
  });

  test.skipIf(!engine)("it answers every other call as the module does", async () => {
    const { cwd } = await exported("scoundrel");
    const ai = await moduleIn(cwd);
    const game = { seen: ["TD", "AS", "KC", "QS"], moves: ["TD"] };
    const quick = { effort: "quick" };
    const cases = [
      [{ call: "levels" }, ai.levels],
      [{ call: "hint", level: "easy", game }, ai.hint("easy", game, quick)],
      [{ call: "advise", position: ENDING }, ai.advise(ENDING, undefined, quick)],
      [{ call: "review", log: game }, ai.review(game, quick)],
      [{ call: "winnableDeal", seed: "a" }, ai.winnableDeal("a")],
      [{ call: "isWinnable", deal: ai.winnableDeal("a") }, true],
    ];
    expect(
      answersIn(
        cwd,
        cases.map(([request]) => request),
      ),
    ).toEqual(cases.map(([, result]) => ({ result })));
  });
});

test.skipIf(!program("qjsc") || !program("cc"))(
  "the Python host plays four-player Golf through the C library, built as the README says, and its log is read back",
  async () => {
    const rules = { players: 4, rounds: 1 };
    const cwd = join((await exported("golf4", rules)).cwd, "ai");
    const QUICKJS = dirname(dirname(realpathSync(program("qjsc") as string)));
    for (const [, command] of readText(cwd, "README.md").matchAll(/```sh\n(.*?)```/gs))
      execFileSync("sh", ["-c", command], { cwd, env: { ...process.env, QUICKJS } });
    const { requests, answers } = await movesOf("golf4", rules, 2);
    const input = [...requests, { call: "é" }].map((request) => JSON.stringify(request)).join("\n");
    expect(linesOf(execFileSync("python3", ["cardlab.py"], { cwd, input }))).toEqual([
      ...answers,
      { error: expect.stringContaining('no call "é"') },
    ]);

    const env = { ...process.env, PYTHONPATH: cwd };
    const [totals] = linesOf(
      execFileSync("python3", [join(ROOT, "test/export/four-players.py"), "logs.jsonl"], { cwd, env }),
    );
    const { players } = await library.review({ records: [join(cwd, "logs.jsonl")], workers: 1 });
    const lowest = totals.filter((total) => total === Math.min(...totals));
    expect(players).toMatchObject([
      { name: "ann", games: 1, winRate: totals[0] === lowest[0] ? 1 / lowest.length : 0 },
    ]);
  },
);

test("with ES2020 alone it gives exact chances, and keeps adaptive difficulty in what it returns", async () => {
  const ask = await asker("scoundrel");
  expect(ask({ call: "advise", position: ENDING }).result.moves[0]).toMatchObject({
    winChance: 0.5,
    exact: true,
  });
  const first = ask({ call: "createAdaptive", winRate: 0.5 }).result;
  let later = first;
  for (let game = 0; game < 5; game++)
    later = ask({ call: "createAdaptive", winRate: 0.5, saved: later.saved, result: "loss" }).result;
  expect(later.level.rules.health).toBeGreaterThan(first.level.rules.health);
});

test("it never throws, and names what is wrong", async () => {
  const ask = await asker("golf4");
  const choose = { call: "choose", level: "hard", seed: 1 };
  const cases = [
    ["{", "must be JSON"],
    ["null", "no call undefined"],
    [{ call: "constructor" }, "Choose from: game, rules, levels, choose"],
    [{ call: "hint" }, 'no call "hint"'],
    [choose, "`events` must list"],
    [{ ...choose, seed: undefined, events: [] }, "`seed` is missing"],
    [{ ...choose, events: [7] }, "impossible event"],
    [{ call: "advise", position: {}, effort: 3 }, '"quick" or "full"'],
  ];
  for (const [request, message] of cases)
    expect(ask(request)).toEqual({ error: expect.stringContaining(message as string) });
});
