// A figure as text. It gets no more digits than its interval allows.
import { ELO_LIMIT } from "../stats/elo.js";
import { estimateIn, type OpenEstimate, type Unit } from "../stats/estimate.js";
import { formatCount } from "./format.js";

/** An estimate, or a number that has no interval. */
export type Figure = Partial<OpenEstimate> & { readonly value: number };

const MOST_DECIMALS = 5;
/** How many decimals a rate may gain to stand clear of 0% or 100%. */
const SPARE_DECIMALS = 2;
const ROUNDING_ERROR = 1e-10;

/** The same gap, as the other side sees it. */
export function negated<Gap extends Figure>(gap: Gap): Gap {
  const { value, low, high } = gap;
  return { ...gap, value: 0 - value, low: high && -high, high: low && -low };
}

function fixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
}

/** Enough decimals to show the half-width of an interval to one figure, or two if it begins with 1. */
function decimalsFor(width: number): number {
  const decimals = Math.ceil(-Math.log10(width / 4));
  return Number.isFinite(decimals) ? Math.min(MOST_DECIMALS, Math.max(0, decimals)) : 1;
}

/** It never rounds to one of `limits`, such as 0% and 100%, unless it is that. */
function clearOf(limits: readonly number[], value: number, decimals: number): string {
  const limit = Number(fixed(value, decimals));
  if (!limits.includes(limit) || Math.abs(value - limit) < ROUNDING_ERROR) return fixed(value, decimals);
  const most = decimals + SPARE_DECIMALS;
  for (let more = decimals + 1; more <= most; more++) {
    if (Number(fixed(value, more)) !== limit) return fixed(value, more);
  }
  const step = Number(`1e-${most}`);
  return value > limit ? `<${fixed(limit + step, most)}` : `>${fixed(limit - step, most)}`;
}

/** An end of the scale is no limit, so it is not shown as one. */
function openElo({ value, low, high }: Figure): string | undefined {
  if (low === -ELO_LIMIT && high === ELO_LIMIT) return "unknown";
  if (high === ELO_LIMIT) return `at least ${Math.floor(low ?? value)}`;
  if (low === -ELO_LIMIT) return `at most ${Math.ceil(high ?? value)}`;
  if (Math.abs(value) === ELO_LIMIT) return value > 0 ? "won all" : "lost all";
  return undefined;
}

function plain(unit: Unit, value: number, decimals: number): string {
  if (unit === "count" || unit === "elo") return formatCount(Math.round(value));
  return clearOf(unit === "rate" ? [0, 100] : [], value, decimals).replace(/\.0+$|(\.\d*[1-9])0+$/, "$1");
}

/** "61.3% (61.0 to 61.6)", "4.5 (3.9 to 5.1)", or "75%" for a bare number. `word` follows the value: " points". */
export function formatFigure(unit: Unit, given: Figure | number, word = unit === "rate" ? "%" : ""): string {
  const figure: Figure = typeof given === "number" ? { value: given } : given;
  if (Number.isNaN(figure.value)) return "none";
  const open = unit === "elo" ? openElo(figure) : undefined;
  if (open !== undefined) return open;
  const scale = unit === "rate" || unit === "points" ? 100 : 1;
  const [value, low, high] = [figure.value, figure.low, figure.high].map(
    (each) => scale * (each ?? Number.NaN),
  );
  if (figure.exact && unit === "points" && value === 0) return `0${word}`;
  if (figure.exact) return `${plain(unit, value, 2)}${word}, exact`;
  if (Number.isNaN(low) || Number.isNaN(high)) {
    const shown = (each: number): string =>
      plain(unit, each, unit === "number" || Math.abs(each) < 1 ? 2 : 1) + word;
    if (!Number.isNaN(low)) return `${shown(value)} (from ${shown(low)})`;
    return Number.isNaN(high) ? shown(value) : `${shown(value)} (up to ${shown(high)})`;
  }
  // An end that just clears 0 decides a verdict, so it gets the digits that show it.
  const limits = unit === "rate" ? [0, 100] : low > 0 || high < 0 ? [0] : [];
  const [middle, from, to] = [value, low, high].map((each) => clearOf(limits, each, decimalsFor(high - low)));
  return `${middle}${word} (${from} to ${to})`;
}

/** For a sentence: "61.3% (61.0 to 61.6)", or "4.5 points (3.9 to 5.1)". */
export function estimateText(estimate: OpenEstimate): string {
  return formatFigure(estimate.unit, estimate, estimate.unit === "points" ? " points" : undefined);
}

/** The same, for a rate in a stored file or in a library's result. */
export function rateText<Row extends object>(row: Row, key = "winRate" as keyof Row & string): string {
  return estimateText(estimateIn(row, key, "rate"));
}
