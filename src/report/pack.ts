import { printable } from "./format.js";

/** A file that `--deals` reads: some comments, then one deal a line. */
export function packText(deals: readonly string[], comments: readonly string[]): string {
  return [...comments.map((comment) => `# ${printable(comment)}`), ...deals, ""].join("\n");
}

export const SPREAD_MEANING =
  "Spread: the standard deviation of the deals' own win rates, in points, without the luck of their tries.";

/** The standard deviation of the win rates of a pack's deals, without the luck of their tries. One deal has none. */
export interface Spread {
  readonly spread?: number;
  readonly spreadLow?: number;
  readonly spreadHigh?: number;
}
