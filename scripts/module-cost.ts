// Prints the tables of reports/export/README.md: what each game's module weighs, and how long its script takes in QuickJS.
//
//   node dist/scripts/module-cost.js PATH_OF_QJS
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { median } from "simple-statistics";
import { exportLevels } from "../src/commands/export/command.js";
import { GAMES } from "../src/games/index.js";

const LEVEL = "normal";
/** In Golf and Scat, one move in this many is timed. */
const ONE_IN = 4;

/** Linux counts a process's CPU time in ticks of 10 ms. */
const TIMING = `
  const milliseconds = () => {
    const file = std.open("/proc/self/stat", "r"), fields = file.getline().split(" ");
    file.close();
    return 10 * (Number(fields[13]) + Number(fields[14]));
  };
  const times = { "loading the script": [milliseconds()] };
  for (const request of requests) {
    const [text, start] = [JSON.stringify(request), milliseconds()];
    const { error } = JSON.parse(cardlab(text));
    if (error) throw new Error(error);
    (times[request.call] ??= []).push(milliseconds() - start);
  }
  print(JSON.stringify(times));`;

/** The requests of an app that advises its player all through one game of the example host. */
async function requestsOfGame(folder: string): Promise<object[]> {
  const [ai, host] = await Promise.all(
    ["ai.mjs", "host.mjs"].map((file) => import(pathToFileURL(join(folder, file)).href)),
  );
  const requests: object[] = [];
  const game = host.play(ai.levels[LEVEL]);
  let step = game.next();
  for (let moves = 0; !step.done; moves++) {
    const { position, legal, log } = step.value;
    if (position && (log.seen || moves % ONE_IN === 0))
      requests.push(structuredClone({ call: "advise", level: LEVEL, position }));
    if (log.seen) requests.push({ call: "hint", level: LEVEL, game: log });
    step = game.next(position ? ai.advise(position, LEVEL, { effort: "quick" }).best : legal[0]);
  }
  const { events = [] } = step.value.log;
  for (const [place, { by }] of events.entries())
    if (by === 1 && place % ONE_IN === 0)
      requests.push({ call: "choose", level: LEVEL, seed: 1, events: events.slice(0, place) });
  return requests;
}

function kilobytesFor(folder: string, names: string): string {
  const stdin = { contents: `export ${names} from "./ai.mjs";`, resolveDir: folder };
  const [{ contents }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return `${Math.ceil(contents.length / 1000)} (${Math.ceil(gzipSync(contents).length / 1000)})`;
}

const sizes = ["| game | everything | the bot, or `hint` | `createRecorder` |", "|---|---|---|---|"];
const times = ["| game | call | calls | median (ms) | slowest (ms) |", "|---|---|---|---|---|"];
for (const { name, seats } of GAMES) {
  const out = mkdtempSync(join(tmpdir(), "cardlab-"));
  await exportLevels({ presets: name, out });
  const imports = ["*", seats === 1 ? "{ hint }" : "{ createBot, restoreBot }", "{ createRecorder }"];
  sizes.push(`| \`${name}\` | ${imports.map((names) => kilobytesFor(out, names)).join(" | ")} |`);
  const requests = `const requests = ${JSON.stringify(await requestsOfGame(out))};`;
  writeFileSync(join(out, "timing.js"), readFileSync(join(out, "ai.js"), "utf8") + requests + TIMING);
  const timed: Record<string, number[]> = JSON.parse(
    String(execFileSync(process.argv[2], ["--std", join(out, "timing.js")])),
  );
  for (const [call, each] of Object.entries(timed))
    times.push(`| \`${name}\` | ${call} | ${each.length} | ${median(each)} | ${Math.max(...each)} |`);
  rmSync(out, { recursive: true });
}
console.log([...sizes, "", ...times].join("\n"));
