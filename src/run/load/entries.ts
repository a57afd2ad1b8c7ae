// The running cardlab supplies itself to a user's file, so the user's folder need not have it installed. A bundle may
// run on another machine, so it holds a marker where it imports cardlab, which each machine fills in.
import { sha256 } from "../hash.js";

/** Each name that a user imports, and its entry. */
export const ENTRIES: Readonly<Record<string, string>> = {
  cardlab: "index",
  "cardlab/bot": "bot-entry",
};

const MARK = "supplied-by-the-running:";

export function markerOf(name: string): string {
  return MARK + name;
}

/** A bundle's code, importing cardlab by its own names. */
export function unmarked(code: string): string {
  return code.replaceAll(MARK, "");
}

export function hashOfCode(code: string): string {
  return sha256(unmarked(code));
}
