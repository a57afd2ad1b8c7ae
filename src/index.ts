// `cardlab`: all of `cardlab/bot`, and the analyses.

export * from "./bot-entry.js";
export * from "./commands/advise/command.js";
export * from "./commands/balance/command.js";
export * from "./commands/bench/command.js";
export * from "./commands/calendar/command.js";
export * from "./commands/compare/command.js";
export * from "./commands/export/command.js";
export * from "./commands/fit/command.js";
export * from "./commands/grade/command.js";
export * from "./commands/guide/command.js";
export * from "./commands/report/command.js";
export * from "./commands/review/command.js";
export type { RunSummary } from "./commands/simulation/analysis.js";
export type { BotResult } from "./commands/simulation/bot-result.js";
export * from "./commands/solve/command.js";
export * from "./commands/sweep/command.js";
export * from "./commands/tournament/command.js";
export * from "./commands/train/command.js";
export * from "./commands/tune/command.js";
export type { ReportOptions, WrittenReport } from "./report/html/write.js";
export { Interrupted } from "./run/batch.js";
export { type Fault, FaultError, RunError } from "./run/fault.js";
export type { BotInput } from "./run/load/resolve-bot.js";
export type { GameInput } from "./run/load/resolve-game.js";
export { loadWeights } from "./run/load/weights.js";
export type { Progress, RunOptions } from "./run/options.js";
