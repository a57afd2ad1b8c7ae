// Anyone who knows a calendar's seed can work out the deals to come, so it has no fixed default.
import { randomBytes } from "node:crypto";
import { holdsRun, readRunFile } from "../../run/store/run-file.js";
import type { CalendarRequest } from "./options.js";

const SEED_BYTES = 16;

export function privateSeed({ resume, out }: CalendarRequest): string {
  return resume && out !== undefined && holdsRun(out)
    ? readRunFile(out).seed
    : randomBytes(SEED_BYTES).toString("hex");
}
