import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { defaultsOf } from "../../../src/core/settings.js";
import { bench, sweep, tune } from "../../../src/index.js";
import { sourceOfProgram } from "../../../src/run/program/command.js";
import { fillIn, parametersOf, withDefaults } from "../../../src/run/program/parameters.js";
import { scratch } from "../../support/cli.js";

/** Knocks from the turn that its argument names, and until then makes the first legal move. */
function knocker(): string {
  const code = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if "legal" in message:
        knocks = "knock" in message["legal"] and message["view"]["turn"] >= int(sys.argv[1])
        print(json.dumps({"move": "knock" if knocks else message["legal"][0]}), flush=True)`;
  return `exec:python3 '${join(scratch({ "bot.py": code }), "bot.py")}'`;
}

const RUN = { game: "scat", vs: "random", games: 20, workers: 1 };

test("a sweep plays each value as the command with that value written in does", async () => {
  const bot = knocker();
  const { points } = await sweep({ ...RUN, bot: `${bot} {{turn=1}}`, over: "turn=0,6" });
  const { results } = await bench({ ...RUN, bots: [`${bot} 0`, `${bot} 6`] });
  expect(points.map((point) => point.meanScore)).toEqual(results.map((result) => result.meanScore));
  expect(points[0].meanScore).not.toBe(points[1].meanScore);
  expect(points[1].bot).toBe(`${bot} {{turn=6}}`);
});

test("a tuned level plays with the value that was found, and not with the default", async () => {
  const [bot, out] = [knocker(), scratch()];
  await tune({
    ...RUN,
    bot: `${bot} {{turn=0}}`,
    vary: "turn=39..40",
    maximize: true,
    games: 1000,
    rules: "lives=1",
    out,
  });
  const turns = [39, 40, 0];
  const bots = [`${join(out, "presets.json")}#best`, ...turns.map((turn) => `${bot} ${turn}`)];
  const { results } = await bench({ ...RUN, bots, allowCode: true });
  const [level, ...plain] = results.map((result) => result.meanScore);
  expect(plain.slice(0, 2)).toContain(level);
  expect(plain[2]).not.toBe(level);
});

test("values fill every place of their name, and other braces are left alone", () => {
  const command = `bot {{a=1}} --b={{ b = 0.5 }} {{a}} {{c=bold}} '{"x":{"y":1}}' {{.Name}}`;
  expect(fillIn(command, { a: -3 })).toBe(`bot -3 --b=0.5 -3 bold '{"x":{"y":1}}' {{.Name}}`);
  expect(withDefaults("bot {{a=1}} {{a}} {{b=0.5}}", { a: 2, b: 1 })).toBe("bot {{a=2}} {{a}} {{b=1.0}}");
});

test.each([
  ["{{risk=1}} {{rsik}}", "risk=1", /Did you mean "risk"/],
  ["{{rsik}}", "risk=1", /needs a default/],
  ["{{a=}}", "a=1", /needs a default/],
  ["{{a=1}} {{a=2}}", "a=1", /two defaults/],
  ["{{a=1}}", "a=0.5", /a must be a whole number, not "0.5"/],
  ["{{a=bold}}", "a=x;ls", /"x;ls" cannot go into a command/],
  ["{{risk=0.5}}", "rsik=1", /Did you mean "risk"/],
])("%s with --over %s is bad input", async (words, over, message) => {
  await expect(sweep({ ...RUN, bot: `exec:python3 -c pass ${words}`, over })).rejects.toThrow(message);
});

test.skipIf(process.platform === "win32")(
  "on Windows, a change to a file named with backslashes is noticed",
  () => {
    vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    onTestFinished(() => void vi.restoreAllMocks());
    // Here a backslash is a letter of the file's name.
    const [plain, spaced] = ["bots\\new.py", "My Bots\\bot's.txt"].map((name) =>
      join(scratch({ [name]: "1" }), name),
    );
    const hash = (): string => sourceOfProgram(`python ${plain} "${spaced}"`).hash;
    const hashes = [hash()];
    for (const file of [plain, spaced]) {
      writeFileSync(file, "2");
      hashes.push(hash());
    }
    expect(new Set(hashes).size).toBe(3);
  },
);

test.each(["007", "1.10", "1e3", "12345678901234567891"])(
  "the default %s reaches the program as typed",
  (typed) => {
    const command = `bot {{id=${typed}}}`;
    expect(fillIn(command, defaultsOf(parametersOf(command)))).toBe(`bot ${typed}`);
  },
);
