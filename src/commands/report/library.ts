import { type ReportOptions, type WrittenReport, writeReport as write } from "../../report/html/write.js";
import { checkOptions } from "../../run/input/option.js";
import { HOOKS } from "../../run/options.js";
import { DIRS, PAGE_OPTIONS } from "./options.js";

/** As `report`, but synchronous, and so without the chances in its replays. */
export function writeReport(paths: readonly string[], options: ReportOptions = {}): WrittenReport {
  return write(DIRS.read(paths, "`paths`"), checkOptions("report", { ...PAGE_OPTIONS, ...HOOKS }, options));
}
