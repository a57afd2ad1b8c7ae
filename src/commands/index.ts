import { advise } from "./advise/command.js";
import { balance } from "./balance/command.js";
import { bench } from "./bench/command.js";
import { calendar } from "./calendar/command.js";
import { check } from "./check/command.js";
import { compare } from "./compare/command.js";
import type { Runnable } from "./define.js";
import { exportLevels } from "./export/command.js";
import { fit } from "./fit/command.js";
import { grade } from "./grade/command.js";
import { guide } from "./guide/command.js";
import { list } from "./list/command.js";
import { newBot } from "./new/command.js";
import { play } from "./play/command.js";
import { replay } from "./replay/command.js";
import { report } from "./report/command.js";
import { review } from "./review/command.js";
import { score } from "./score/command.js";
import { solve } from "./solve/command.js";
import { sweep } from "./sweep/command.js";
import { tournament } from "./tournament/command.js";
import { train } from "./train/command.js";
import { tune } from "./tune/command.js";
import { worker } from "./worker/command.js";

/** Every command, under the job that it helps with. A new one is a folder and a place in this list. */
export const COMMANDS: Readonly<Record<string, readonly { readonly command: Runnable }[]>> = {
  "Find which strategy is stronger": [bench, compare, tournament, sweep],
  "Learn how to play": [advise, review, guide, score, replay],
  "Design rules and deals": [list, balance, solve, grade, calendar],
  "Tune and ship a game's AI": [tune, train, exportLevels],
  "Write a bot": [newBot, check],
  "Playtest and share": [play, fit, report],
  "Use many machines": [worker],
};
