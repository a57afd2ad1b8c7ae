// What a log says beside its cards and moves. Apps spell these in many ways, and each is read as it was meant.
import { InputError } from "../errors.js";
import type { Log } from "../kit/logs.js";

const KEYS = "game player id level rules resigned chosenDeal seat seen moves events".split(" ");
const LONGEST_NAME = 200;
const UNNAMED = "unnamed";
/** What a decoder puts in place of bytes that it cannot read. */
export const UNDECODED = "\uFFFD";
export const NOT_UTF8 =
  "it is not UTF-8, as JSON must be. Have the app write UTF-8, or save the file as that.";

export interface LogFields {
  readonly player: string;
  readonly id?: string;
  readonly level?: string;
  readonly resigned: boolean;
  readonly chosenDeal: boolean;
}

function bare(key: string): string {
  return key.replace(/[\s_-]/g, "").toLowerCase();
}

const USUAL_KEYS = new Map(KEYS.map((key) => [bare(key), key]));

/** `Rules` becomes `rules`, and `chosen_deal` becomes `chosenDeal`. A field that is null is left out. */
export function withUsualKeys(log: Log): Log {
  const usual: Record<string, unknown> = {};
  for (const [given, value] of Object.entries(log ?? {})) {
    const key = USUAL_KEYS.get(bare(given));
    if (key !== undefined && value !== null && (key === given || !(key in usual))) usual[key] = value;
  }
  return usual;
}

function nameIn(log: Log, key: string): string | undefined {
  const value = log[key] ?? "";
  if (typeof value === "object") throw new InputError(`\`${key}\` must be text or a number.`);
  // Two names that have each lost a letter might then be taken for one.
  if (String(value).includes(UNDECODED)) throw new InputError(NOT_UTF8);
  return String(value).normalize().trim() || undefined;
}

function flagIn(log: Log, key: string): boolean {
  const text = bare(String(log[key] ?? ""));
  if (["true", "1", "yes"].includes(text)) return true;
  if (["false", "0", "no", ""].includes(text)) return false;
  throw new InputError(`\`${key}\` must be true or false.`);
}

/** `log` has the usual keys. */
export function fieldsIn(log: Log): LogFields {
  return {
    player: nameIn(log, "player")?.slice(0, LONGEST_NAME) ?? UNNAMED,
    id: nameIn(log, "id"),
    level: nameIn(log, "level")?.slice(0, LONGEST_NAME),
    resigned: flagIn(log, "resigned"),
    chosenDeal: flagIn(log, "chosenDeal"),
  };
}
