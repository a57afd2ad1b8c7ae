// What the sentences of strategy cards are made of.
import type { Blank, GuideNumbers } from "../../core/kit/guide.js";
import { points } from "../../core/wording.js";

/** A figure that no count reaches, for a line that is dropped. */
export const NEVER = 9999;

interface RowForm extends Blank {
  /** The least key of each band, in rising order. The first band also takes the keys below it. */
  readonly from: readonly number[];
  /** The least and greatest keys that can occur, if there are such. */
  readonly least?: number;
  readonly most?: number;
  readonly label?: (key: number) => string;
}

/** A table of one row: a number for each band of some key, such as a bar for each turn. */
export class Row {
  readonly blanks: Readonly<Record<string, Blank>>;
  private readonly names: readonly string[];

  constructor(
    name: string,
    private readonly form: RowForm,
  ) {
    const { about, from, step, min, max, trend } = form;
    this.names = from.map((key) => name + key);
    const blankOf = (band: number): Blank => ({
      about: `${about}: ${this.heading(band)}`,
      step,
      min,
      max,
      trend: band === 0 ? 0 : trend,
    });
    this.blanks = Object.fromEntries(this.names.map((each, band) => [each, blankOf(band)]));
  }

  /** The same number in every band. */
  all(value: number): GuideNumbers {
    return Object.fromEntries(this.names.map((name) => [name, value]));
  }

  /** Such as "0 → 12; 1–2 → 9; 3 or more → 7". Neighbours with one number are written as one band. */
  write(numbers: GuideNumbers): string {
    const values = this.names.map((name) => numbers[name]);
    const firsts = [...values.keys()].filter((band) => values[band] !== values[band - 1]);
    return firsts
      .map(
        (band, place) =>
          `${this.heading(band, firsts[place + 1] ?? values.length)} → ${points(values[band])}`,
      )
      .join("; ");
  }

  lookup(numbers: GuideNumbers): (key: number) => number {
    const { from } = this.form;
    const values = this.names.map((name) => numbers[name]);
    return (key) => {
      let band = from.length - 1;
      while (band > 0 && key < from[band]) band--;
      return values[band];
    };
  }

  /** Of the bands from `band` up to, but not including, `end`. */
  private heading(band: number, end = band + 1): string {
    const { from, least, most, label = points } = this.form;
    const first = band === 0 ? least : from[band];
    const last = end === from.length ? most : from[end] - 1;
    if (first === undefined) return last === undefined ? "any" : `${label(last)} or less`;
    if (last === undefined) return `${label(first)} or more`;
    return first === last ? label(first) : `${label(first)}–${label(last)}`;
  }
}

/** "add 3", or "take off 3". */
export function adding(amount: number): string {
  return amount < 0 ? `take off ${-amount}` : `add ${amount}`;
}

/** "Raise the bar by 3", or "Lower the bar by 3". */
export function shifting(what: string, amount: number): string {
  return `${amount < 0 ? "Lower" : "Raise"} ${what} by ${Math.abs(amount)}`;
}

/** ", plus 3", or ", less 3", or nothing. */
export function plus(amount: number): string {
  return amount === 0 ? "" : `, ${amount < 0 ? "less" : "plus"} ${Math.abs(amount)}`;
}

/** "12 + 5 − 3 = 14". */
export function sumText(terms: readonly number[]): string {
  const rest = terms.slice(1).map((term) => (term < 0 ? ` − ${-term}` : ` + ${term}`));
  const total = terms.reduce((sum, term) => sum + term);
  return terms.length === 1 ? points(total) : `${points(terms[0])}${rest.join("")} = ${points(total)}`;
}

/** The one opponent whom a card watches. */
export function watched({ players }: { readonly players: number }): string {
  return players > 2 ? "the next player" : "the opponent";
}

/** Whoever knocks or goes out. */
export function anyOpponent({ players }: { readonly players: number }): string {
  return players > 2 ? "an opponent" : "the opponent";
}
