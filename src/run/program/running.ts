// The programs that this thread keeps from game to game.
import type { SettingValues } from "../../core/settings.js";
import type { ProgramSource } from "../spec.js";
import { fillIn } from "./parameters.js";
import { Program } from "./program.js";

/** A queue's worker meets new programs for as long as it lives. The widest bench uses this many. */
const MOST_RUNNING = 33;

/** The one that was asked for longest ago comes first. */
const programs = new Map<string, Program>();

/** A program that plays itself has a process for each `role`. All rules share it, since each game names its own. */
export function programFor(role: string, source: ProgramSource, params: SettingValues): Program {
  const command = fillIn(source.command, params);
  const key = JSON.stringify([role, source.hash, source.folder, command]);
  const program = programs.get(key) ?? new Program({ ...source, command });
  programs.delete(key);
  programs.set(key, program);
  for (const idle of [...programs.values()].slice(0, -MOST_RUNNING)) idle.close();
  return program;
}

/** Lets this thread's programs leave in good order. One that is asked for a move again starts afresh. */
export function stopPrograms(): void {
  for (const program of programs.values()) program.close();
}

process.on("exit", stopPrograms);
