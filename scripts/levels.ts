// Makes the levels that come with the package, and checks each with a bench on another seed.
//
//   node dist/scripts/levels.js [--workers N] [GAME...]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bench } from "../src/commands/bench/command.js";
import type { BenchOptions } from "../src/commands/bench/options.js";
import type { BotResult } from "../src/commands/experiment/bot-result.js";
import { tune } from "../src/commands/tune/command.js";
import { percent, rateText } from "../src/commands/tune/figures.js";
import type { TuneResult } from "../src/commands/tune/types.js";
import { GAMES } from "../src/games/index.js";
import { formatCount, formatRate } from "../src/report/format.js";
import { packagePath } from "../src/run/package.js";
import { formatPresets, type Level } from "../src/run/presets.js";
import { wilson } from "../src/stats/intervals.js";

const BENCH_GAMES = 20_000;
/** Scoundrel's packs are checked like the levels, but not shipped: a player would soon know them by heart. */
const PACKS = "packs";

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" } },
  allowPositionals: true,
});
// Nothing is resumed: a checkpoint may be of a bot as it was before an edit.
const run = { ...values, seed: "levels" };

function benchOf(game: string, { name, bot, player, rules, deals }: Level): BenchOptions {
  const games = deals === undefined ? { games: BENCH_GAMES } : { deals, tries: BENCH_GAMES / deals.length };
  return { game, bots: [player.label], vs: bot && name, rules, ...games };
}

function benchText(result: BotResult, job: string): string {
  if (job !== PACKS) return rateText(result);
  // The question is about these very deals, so each try is a sample.
  const { value, low, high } = wilson(result.wins, result.games);
  return formatRate(value, low, high);
}

async function make(job: string): Promise<TuneResult> {
  if (job === PACKS) return tune({ ...run, game: "scoundrel", vary: "deals" });
  const result = await tune({ ...run, game: job });
  const folder = packagePath("levels");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${job}.json`), formatPresets(result.presets, folder));
  return result;
}

async function check(job: string, { game, games, levels, presets }: TuneResult): Promise<void> {
  for (const [index, level] of levels.entries()) {
    const { results } = await bench({ ...run, ...benchOf(game, presets.levels[index]) });
    const target = `${percent(level.target ?? 0)}${level.reached ? "" : ", not reached"}`;
    const confirmed = `${rateText(level)}, ${formatCount(level.games)}`;
    const cells = [game, presets.levels[index].player.label, formatCount(games), level.name, level.setting];
    console.log(`| ${[...cells, target, confirmed, benchText(results[0], job)].join(" | ")} |`);
    if (!level.reached) process.exitCode = 1;
  }
}

const made = new Map<string, TuneResult>();
for (const job of positionals.length > 0 ? positionals : [...GAMES.map(({ name }) => name), PACKS])
  made.set(job, await make(job));
console.log("| game | player | games to tune | level | setting | target | confirmed, games | bench |");
console.log("|---|---|---|---|---|---|---|---|");
for (const [job, result] of made) await check(job, result);
