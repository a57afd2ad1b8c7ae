// Every command. A command's file only declares it: its work is imported when it runs, so that help is quick.
import { Command } from "commander";
import { register as bench } from "../commands/bench/command.js";
import { register as check } from "../commands/check/command.js";
import { register as compare } from "../commands/compare/command.js";
import { register as exportLevels } from "../commands/export/command.js";
import { register as fit } from "../commands/fit/command.js";
import { register as grade } from "../commands/grade/command.js";
import { register as list } from "../commands/list/command.js";
import { register as newBot } from "../commands/new/command.js";
import { register as play } from "../commands/play/command.js";
import { register as replay } from "../commands/replay/command.js";
import { register as report } from "../commands/report/command.js";
import { register as score } from "../commands/score/command.js";
import { register as solve } from "../commands/solve/command.js";
import { register as sweep } from "../commands/sweep/command.js";
import { register as tournament } from "../commands/tournament/command.js";
import { register as train } from "../commands/train/command.js";
import { register as tune } from "../commands/tune/command.js";
import { register as worker } from "../commands/worker/command.js";
import { VERSION } from "../run/package.js";
import { addExamples } from "./flags.js";
import { inform, printRaw } from "./output.js";

const GROUPS = {
  "Benchmark strategies:": [list, bench, compare, tournament, sweep],
  "Scoundrel deals:": [solve, grade],
  "Tune a game's AI:": [tune, exportLevels, fit, train],
  "Write a bot:": [newBot, check],
  "See and play:": [report, replay, play, score],
  "Many machines:": [worker],
};

export function buildProgram(): Command {
  const program = new Command("cardlab")
    .description("Plays seeded games of Scoundrel, Golf and Scat with bots, and reports how they do.")
    .version(VERSION)
    .configureOutput({ writeOut: printRaw, writeErr: (text) => inform(text.trimEnd()) })
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const register of commands) register(program);
  }
  program.commandsGroup("Help:").helpCommand(true);
  return addExamples(
    program,
    "bench scoundrel random greedy --games 100k",
    "grade --games 200",
    "tune golf4 --player memory --target easy=0.75,hard=0.3",
    "bench --help",
  );
}
