#!/usr/bin/env node
// The command line. A command's file only declares it: its work is imported when it runs, so that help is quick.
import { readdirSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { VERSION } from "../run/package.js";
import { BAD_INPUT, FAILED, reportError } from "./exit.js";
import { addExamples } from "./flags.js";
import { complain, flushOutput, guardOutput, inform, printRaw } from "./output.js";

guardOutput();

const program = new Command("cardlab")
  .description("Plays seeded games of Scoundrel, Golf and Scat with bots, and reports how they do.")
  .version(VERSION)
  .configureOutput({ writeOut: printRaw, writeErr: (text) => inform(text.trimEnd()) })
  .exitOverride();

for (const file of readdirSync(new URL("commands", import.meta.url)).filter((name) => name.endsWith(".js"))) {
  (await import(`./commands/${file}`)).register(program);
}
addExamples(program, "list golf4", "bench scoundrel random greedy --games 100k", "bench --help");

let finished = false;
process.on("exit", (status) => {
  if (finished || status > 128) return;
  complain("the program was ended by code that it had loaded, which must not call process.exit.");
  process.exitCode = FAILED;
});
process.on("uncaughtException", (error) => {
  finished = true;
  process.exit(reportError(error));
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else process.exitCode = reportError(error);
}
finished = true;
// A user's code may have left a timer or a socket open.
await flushOutput();
process.exit();
