import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";

/** A number, or its text as the command line takes it. */
export type Numeric = number | string;

/** Game numbers are kept in 32 bits. */
export const MOST_GAMES = 2_000_000_000;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^\d{1,3}(,\d{3})+$|^\d+(_\d+)+$/;
const POWERS: Readonly<Record<string, number>> = { k: 3, m: 6 };

/** "12,345". `toLocaleString` would add 20 ms to the start of every command. */
export function formatCount(count: number): string {
  return String(Number(count.toFixed(3))).replace(/\B(?=(\d{3})+(?!\d))/g, ",");
}

/** "1 game", "2,000 games". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** A plain decimal number, or NaN. Unlike `Number`, it reads nothing into "", "0x10" or "Infinity". */
export function toNumber(text: string): number {
  return DECIMAL.test(text.trim()) ? Number(text) : Number.NaN;
}

/** `0.75` or `75%`, or NaN. */
export function toRate(given: Numeric): number {
  const text = String(given).trim();
  return text.endsWith("%") ? toNumber(`${text.slice(0, -1).trim()}e-2`) : toNumber(text);
}

/** Reads `1000000`, `1e6`, `1_000_000`, `1,000,000`, `250k` and `1M`. `name` is the option's. */
export function parseCount(name: string, value: Numeric, most = MOST_GAMES, least = 1): number {
  const text = String(value).trim();
  const power = POWERS[text.slice(-1).toLowerCase()];
  const written = power === undefined ? text : text.slice(0, -1);
  const digits = GROUPED.test(written) ? written.replace(/[,_]/g, "") : written;
  // Where a point groups thousands, 1.000 is not 1.
  const ambiguous = power === undefined && /^\d{1,3}\.\d{3}$/.test(digits);
  const count = ambiguous ? Number.NaN : toNumber(power === undefined ? digits : `${digits}e${power}`);
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  const examples = most > 1e6 ? ", such as 50000, 250k or 1M" : "";
  throw new InputError(
    `${name} must be a whole number from ${least} to ${formatCount(most)}${examples}, not ${quote(text)}.`,
  );
}

/** A number from `least` to `most`. `name` is the option's. */
export function parseReal(name: string, value: Numeric, least: number, most: number): number {
  const number = typeof value === "number" ? value : toNumber(value);
  if (number >= least && number <= most) return number;
  throw new InputError(`${name} must be a number from ${least} to ${most}, not ${quote(String(value))}.`);
}
