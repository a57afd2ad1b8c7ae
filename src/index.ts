// `cardlab`: all of `cardlab/bot`, and the analyses.
export type { RunSummary } from "./analysis/analysis.js";
export type { BenchOptions, BenchResult } from "./analysis/bench.js";
export type { BotResult } from "./analysis/bot-result.js";
export { bench } from "./api/bench.js";
export * from "./bot.js";
export { Interrupted } from "./run/batch.js";
export { type Fault, FaultError, RunError } from "./run/fault.js";
export type { BotInput } from "./run/load/resolve-bot.js";
export type { GameInput } from "./run/load/resolve-game.js";
export type { Progress, RunOptions } from "./run/options.js";
