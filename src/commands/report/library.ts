import { type ReportOptions, type WrittenReport, writeReport as write } from "../../report/html/write.js";
import { checkOptions } from "../../run/input/option.js";
import { HOOKS } from "../../run/options.js";
import { DIRS, PAGE_OPTIONS } from "./options.js";

/** Makes one HTML page of runs and playtests. Unlike the other commands' functions, it is synchronous. */
export function writeReport(paths: readonly string[], options: ReportOptions = {}): WrittenReport {
  return write(DIRS.read(paths, "`paths`"), checkOptions("report", { ...PAGE_OPTIONS, ...HOOKS }, options));
}
