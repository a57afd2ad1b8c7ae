// Writes reports/export/README.md: what each call of an exported module adds to an app, and how long it can take.
//
//   node dist/scripts/module-cost.js CHROMIUM [GAMES]
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { exportLevels } from "../src/commands/export/command.js";
import { findPart } from "../src/core/kit/kit.js";
import { GAMES, KITS } from "../src/games/index.js";
import { packagePath } from "../src/run/package.js";

const [executablePath, gamesText = "3"] = process.argv.slice(2);
const SLOWDOWN = 4;
const DEALS_A_GAME = 100;
/** No request leaves the browser: each is answered from the module's folder. */
const HOME = "http://module.invalid/";

/** Stands in for the module, and marks each call's start and end in the trace. */
const TIMED = `import * as ai from "./real.mjs";
export * from "./real.mjs";
const timed = (name, call) => call && ((...given) => {
  console.timeStamp("start");
  const answer = call(...given);
  console.timeStamp(name);
  return answer;
});
const timedBot = (name) => (...given) => {
  const bot = timed(name, ai[name])(...given);
  return Object.assign(bot, { tell: timed("tell", bot.tell), choose: timed("choose", bot.choose) });
};
export const [createBot, restoreBot] = ["createBot", "restoreBot"].map(timedBot);
export const [hint, advise, review, isWinnable, winnableDeal] =
  ["hint", "advise", "review", "isWinnable", "winnableDeal"].map((name) => timed(name, ai[name]));`;

/** A player who takes the second-best move one time in eight, at the level `normal`. */
const SESSION = `(async () => {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const [ai, { play }] = await Promise.all([import("./ai.mjs"), import("./host.mjs")]);
  for (let count = 0; count < ${Number(gamesText)}; count++) {
    const game = play(ai.levels.normal);
    let step = game.next();
    while (!step.done) {
      const { position, legal, log } = step.value;
      ai.hint?.("normal", log);
      const moves = position ? ai.advise(position, "normal").moves.map(({ move }) => move) : legal;
      step = game.next((Math.random() < 1 / 8 && moves[1]) || moves[0]);
    }
    ai.review(step.value.log);
    for (let seed = 0; ai.isWinnable && seed < ${DEALS_A_GAME}; seed++) {
      const deal = ai.winnableDeal(count + "/" + seed).split(" ");
      ai.isWinnable(deal.reverse());
    }
  }
})()`;

function sizeRow(game: string, folder: string, names: string): string {
  const stdin = { contents: `export ${names} from "./ai.mjs";`, resolveDir: folder };
  const [{ contents }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const sizes = [contents, gzipSync(contents)].map(({ length }) => Math.ceil(length / 1000));
  return `| \`${game}\` | ${names === "*" ? "everything" : `\`${names.slice(1, -1)}\``} | ${sizes.join(" | ")} |`;
}

const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-background-networking"],
});

async function timeRows(game: string, folder: string): Promise<string[]> {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const name = basename(new URL(route.request().url()).pathname);
    if (name === "") return route.fulfill({ contentType: "text/html", body: "<!doctype html>" });
    const body = name === "ai.mjs" ? TIMED : readFileSync(join(folder, name.replace("real", "ai")));
    return route.fulfill({ contentType: "text/javascript", body });
  });
  await page.goto(HOME, { timeout: 0 });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(SESSION);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await page.close();
  const times = new Map<string, number[]>();
  let start = 0;
  for (const { name, tts, args } of traceEvents) {
    if (name !== "TimeStamp") continue;
    const call = args.data.message;
    if (call === "start") start = tts;
    else times.set(call, [...(times.get(call) ?? []), (tts - start) / 1000]);
  }
  return [...times].map(([call, all]) => {
    all.sort((a, b) => a - b);
    const figures = [all[all.length >> 1], all[all.length - 1]].map((time) => Number(time.toPrecision(2)));
    return `| \`${game}\` | \`${call}\` | ${all.length} | ${figures.join(" | ")} |`;
  });
}

const [sizes, times]: string[][] = [[], []];
for (const { name, seats } of GAMES) {
  const out = mkdtempSync(join(tmpdir(), "cardlab-"));
  await exportLevels({ presets: name, out });
  const own = seats === 1 ? ["hint", "isWinnable, winnableDeal"] : ["createBot, restoreBot"];
  const parts = [...own, "advise", "review", "createRecorder", "createAdaptive", "levels"];
  sizes.push(...["*", ...parts.map((part) => `{${part}}`)].map((names) => sizeRow(name, out, names)));
  times.push(...(await timeRows(name, out)));
  rmSync(out, { recursive: true });
}
const machine = `Chromium ${browser.version().split(".")[0]} on ${cpus()[0].model.trim()}`;
await browser.close();

const evaluators = await Promise.all(KITS.map((kit) => findPart(kit, "evaluator")));
const page = `# What an exported module costs

\`node dist/scripts/module-cost.js CHROMIUM ${gamesText}\` makes this page, from each game's shipped levels.
The advice's weights were ${evaluators.map((part) => part?.weights).join(", ")}.

## Size

Each row is an app that imports only those names, bundled and minified by esbuild. Parts share the engine and any weights
that they both use, so the rows do not add up.

| game | imports | KB | KB gzipped |
|---|---|---|---|
${sizes.join("\n")}

## Time

${machine}, slowed ${SLOWDOWN} times by its own throttle. The times are the main thread's CPU time, which includes the
throttle's spinning. Other programs shared the machine, so wall times would have meant nothing, and single times are rough.

The calls come from ${gamesText} whole games at the level \`normal\`, with advice on every move, and the solver's from ${DEALS_A_GAME} deals
for each game. A part's first call also loads it, and is often its slowest. A longer session will meet slower calls.

| game | call | calls | median (ms) | slowest (ms) |
|---|---|---|---|---|
${times.join("\n")}
`;
mkdirSync(packagePath("reports/export"), { recursive: true });
writeFileSync(packagePath("reports/export/README.md"), page);
console.log(page);
