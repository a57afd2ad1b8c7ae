import { counted } from "../../report/format.js";
import { textOf } from "../../report/text.js";
import type { CheckResult } from "./analysis.js";
import type { Finding } from "./finding.js";

const MARKS = { passed: "ok     ", failed: "FAILED ", skipped: "skipped" };
const INDENT = " ".repeat(MARKS.skipped.length + 2);

function linesOf({ name, status, detail, fix, command }: Finding): string[] {
  return [
    `${MARKS[status]}  ${name}${detail === undefined ? "" : `: ${detail}`}`,
    ...(fix === undefined ? [] : [`${INDENT}Fix: ${fix}`]),
    ...(command === undefined ? [] : [`${INDENT}See it again: ${command}`]),
  ];
}

export function checkText({ game, bot, passed, checks }: CheckResult): string {
  const failures = checks.filter(({ status }) => status === "failed").length;
  const subject = bot === undefined ? `The game ${game}` : bot;
  const verdict = passed ? `${subject} is fit to run.` : `${subject} failed ${counted(failures, "check")}.`;
  return textOf(checks.flatMap(linesOf), verdict);
}
