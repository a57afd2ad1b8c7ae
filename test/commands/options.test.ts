import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildProgram } from "../../src/cli/program.js";
import { COMMANDS } from "../../src/commands/index.js";
import * as library from "../../src/index.js";
import { commandLine, commandText } from "../../src/report/shell.js";
import { ROOT, readText } from "../support/cli.js";

const commands = Object.values(COMMANDS).flatMap((group) => group.map(({ command }) => command));
const refusal = (message: string) => ({ name: "InputError", message: expect.stringContaining(message) });

/** The options that a command gets from these words, without running it. */
function flagsOf(line: string): object {
  const program = buildProgram();
  for (const command of program.commands) command.action(() => undefined);
  const words = line.split(" ");
  program.parse(words, { from: "user" });
  return program.commands.find((command) => command.name() === words[0])?.opts() ?? {};
}

describe("the library", () => {
  test("refuses an option that it does not know, with the nearest spelling", async () => {
    const slip = { game: "scat", rule: "lives=1" };
    await expect(library.bench(slip)).rejects.toMatchObject(refusal('"rule". Did you mean "rules"?'));
    await expect(
      library.compare({ game: "scat", a: "greedy", b: "random", "max-games": 5 } as never),
    ).rejects.toMatchObject(refusal('Did you mean "maxGames"?'));
    await expect(library.report({ dirs: ["."], outt: "x" } as never)).rejects.toThrow('Did you mean "out"?');
  });

  test.for(Object.values(COMMANDS).flat())("$command.name checks its options first", async (call) => {
    await expect(
      (call as unknown as (options: object) => Promise<unknown>)({ nonsense: 1 }),
    ).rejects.toMatchObject(refusal(`unknown ${call.command.name} option "nonsense"`));
  });

  test.for([
    [{ game: "scat", rows: "yes" }, '--rows must be true or false, not "yes"'],
    [{ game: "scat", bots: "greedy" }, '`bots` must be an array, not "greedy"'],
    [{ game: "scat", bots: [undefined] }, "an item of `bots` is missing"],
    [{ game: "scat", games: 1.5 }, "--games must be a whole number"],
    [{ game: "scat", onProgress: true }, "`onProgress` must be a function"],
    [{ game: "scat", onFault: "forfiet" }, 'Did you mean "forfeit"?'],
    [{}, "`game` is missing"],
    ["scat", 'the options of bench must be an object, not "scat"'],
  ] as const)("refuses %j", async ([options, message]) => {
    await expect(library.bench(options as never)).rejects.toMatchObject(refusal(message));
  });

  test("takes undefined and null as not given, and a count as text", async () => {
    const options = { game: "scat", games: "0.01k", seed: null, rule: undefined, inThread: true };
    expect(await library.bench(options as never)).toMatchObject({
      seed: "cardlab",
      results: [{ games: 10 }, { games: 10 }],
    });
  });
});

describe("the command line", () => {
  test.for(["--games 10 --games=20", "--seed a --seed b", "--out a --out b"])("refuses %s", (flags) => {
    expect(() => flagsOf(`bench scat ${flags}`)).toThrow(`${flags.split(" ")[0]} takes one value`);
  });

  test("keeps every value of a flag that takes several", () => {
    expect(flagsOf("sweep scat greedy --over a --over b --rules c=1 --rules d=2 --seed e --seed e")).toEqual({
      over: ["a", "b"],
      rules: "c=1,d=2",
      seed: "e",
    });
  });

  test("shows the default that the command applies", () => {
    const { options } = library.compare.command;
    expect(options.margin.read(undefined, "")).toBe(0.02);
    expect(options.margin.traits.default).toBe("0.02");
  });

  test("gives commands for pasting with npx, to someone who started it so", () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("npm_lifecycle_script", '"cardlab"');
    expect(commandText(["list"])).toBe("npx cardlab list");
    expect(commandLine(["list"])).toBe("cardlab list");
  });

  test("loads no game and no heavy package until a command runs, so that help is quick", () => {
    const loaded = new Set(["src/cli.ts"]);
    for (const file of loaded) {
      const text = file.startsWith("src") ? readText(ROOT, file) : "";
      for (const [, name] of text.matchAll(/^import (?!type )[^"]*"(?!node:)([^"]+)";$/gm))
        loaded.add(name.startsWith(".") ? join(dirname(file), name).replace(/js$/, "ts") : name);
    }
    const heavy = [...loaded].filter((name) => !name.startsWith("src") || /^src.games/.test(name));
    expect(heavy.sort()).toEqual(["commander", "fastest-levenshtein"]);
  });

  test("has an example for every command", () => {
    expect(commands.filter(({ name, examples }) => !examples[0]?.startsWith(name))).toEqual([]);
  });
});
