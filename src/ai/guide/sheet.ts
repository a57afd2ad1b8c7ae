// A strategy card's blanks, and the card with them filled in.
import type { Bands, GuideNumbers, GuidePart, Sheet } from "../../core/kit/guide.js";
import { points } from "../../core/wording.js";

const LARGEST = 99;

/** One number of a card. With a `trend` of 1 it is never below the one before it, and with -1 never above. */
export interface NamedBlank {
  readonly name: string;
  readonly about: string;
  readonly step: number;
  readonly min: number;
  readonly max: number;
  readonly trend: number;
}

type Form = Pick<GuidePart, "lines">;

/** Of the bands from `band` up to, but not including, `end`. */
function heading({ from, least, most, label = points }: Bands, band: number, end = band + 1): string {
  const first = band === 0 ? least : from[band];
  const last = end === from.length ? most : from[end] - 1;
  if (first === undefined) return last === undefined ? "any" : `${label(last)} or less`;
  if (last === undefined) return `${label(first)} or more`;
  return first === last ? label(first) : `${label(first)}–${label(last)}`;
}

class Table {
  /** From key 0 to the first of the last band. */
  private readonly byKey: Int32Array;

  constructor(
    private readonly bands: Bands,
    private readonly values: readonly number[],
  ) {
    this.byKey = new Int32Array(Math.max(...bands.from) + 1).fill(values[0]);
    for (const [band, key] of bands.from.entries()) this.byKey.fill(values[band], key);
  }

  at(key: number): number {
    return this.byKey[Math.max(0, Math.min(this.byKey.length - 1, key | 0))];
  }

  /** Such as "0 → 12; 1–2 → 9; 3 or more → 7". Neighbours with one number are written as one band. */
  toString(): string {
    const { bands, values } = this;
    return [...values.keys()]
      .filter((band) => values[band] !== values[band - 1])
      .map(
        (band, place, firsts) =>
          `${heading(bands, band, firsts[place + 1] ?? values.length)} → ${points(values[band])}`,
      )
      .join("; ");
  }
}

function declared({ lines }: Form) {
  return lines.flatMap(({ blanks = {} }) => Object.entries(blanks));
}

/** Every number of a card, in reading order. */
export function blanksOf(form: Form): NamedBlank[] {
  return declared(form).flatMap(([name, { about, step, min = -LARGEST, max = LARGEST, bands }]) => {
    const blank = { name, about, step, min, max, trend: 0 };
    if (bands === undefined) return blank;
    return bands.from.map((key, band) => ({
      ...blank,
      name: name + key,
      about: `${about}: ${heading(bands, band)}`,
      trend: band === 0 ? 0 : bands.trend,
    }));
  });
}

export function sheetOf(form: Form, n: GuideNumbers, rules: object): Sheet {
  const tables = declared(form).flatMap(([name, { bands }]) =>
    bands === undefined
      ? []
      : [
          [
            name,
            new Table(
              bands,
              bands.from.map((key) => n[name + key]),
            ),
          ],
        ],
  );
  return { rules, n: { ...n }, table: Object.fromEntries(tables) };
}

export function sentencesOf(form: Form, numbers: GuideNumbers, rules: object): string[] {
  const sheet = sheetOf(form, numbers, rules);
  return form.lines.map((line) => line.says(sheet));
}
