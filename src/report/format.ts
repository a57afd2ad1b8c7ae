// Numbers and tables as text. A figure gets no more digits than its interval allows.

const MOST_DECIMALS = 5;

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 game", "2,000 games". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** Enough decimals to show the half-width of an interval to one figure, or two if it begins with 1. */
function decimalsFor(low: number, high: number): number {
  const decimals = Math.ceil(-Math.log10((high - low) / 4));
  return Number.isFinite(decimals) ? Math.min(MOST_DECIMALS, Math.max(0, decimals)) : 1;
}

function fixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
}

/** "12.3 (12.1 to 12.5)". */
export function formatEstimate(value: number, low: number | null, high: number | null, unit = ""): string {
  if (Number.isNaN(value)) return "none";
  if (low === null || high === null) return `${fixed(value, 1)}${unit}`;
  const decimals = decimalsFor(low, high);
  return `${fixed(value, decimals)}${unit} (${fixed(low, decimals)} to ${fixed(high, decimals)})`;
}

/** "61.3% (61.0 to 61.6)", from fractions. */
export function formatRate(rate: number, low: number, high: number): string {
  return formatEstimate(100 * rate, 100 * low, 100 * high, "%");
}

/** Users' text with its control characters made visible, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** Columns under a header. `align` has an `l` or an `r` for each column, and is `l` where it ends. */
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
