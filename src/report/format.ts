// Counts, lists and users' words as text.
import { formatFigure } from "./figure.js";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 game", "2,000 games". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** @deprecated Use `formatFigure`. */
export function formatEstimate(value: number, low: number | null, high: number | null, unit = ""): string {
  return formatFigure("number", { value, low, high }, unit);
}

/** @deprecated Use `rateText`. */
export function formatRate(value: number, low: number, high: number): string {
  return formatFigure("rate", { value, low, high });
}

/** Users' text with its control characters made visible, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** @deprecated Use `table` and `textOf`. */
export function formatTable(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  align = "",
): string {
  const lines = [header, ...rows].map((cells) => cells.map(printable));
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const pad = (cell: string, column: number): string =>
    align[column] === "r" ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}
