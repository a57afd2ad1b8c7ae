import { printable } from "./format.js";

/** A file that `--deals` reads: some comments, then one deal a line. */
export function packText(deals: readonly string[], comments: readonly string[]): string {
  return [...comments.map((comment) => `# ${printable(comment)}`), ...deals, ""].join("\n");
}

export const SPREAD_MEANING =
  "Spread: the standard deviation of the deals' own win rates, in points, without the luck of their tries.";
