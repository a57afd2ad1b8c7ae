// What a file in rows/ declares. Each exports `rows`, and is picked up by its name alone.

export interface Figure {
  readonly what: string;
  readonly value: number;
  /** The least and greatest of the repeats, if there were several. */
  readonly range?: readonly [number, number];
  readonly format: (value: number) => string;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The measurements that `value` was made from. */
  readonly detail: string;
}

export interface Settings {
  /** In place of each row's own number of repeats. */
  readonly repeats?: number;
  /** Time by the CPU that the process uses, not by the clock. */
  readonly cpu: boolean;
}

export interface Row {
  /** `npm run bench -- WORD` runs the rows whose names hold WORD. */
  readonly name: string;
  measure(settings: Settings): Promise<Figure[]>;
}

export function percent(ratio: number): string {
  return `${rounded(100 * ratio)}%`;
}

export function times(ratio: number): string {
  return `${rounded(ratio)} times`;
}

/** A small ratio, such as 1/2,000. */
export function oneIn(ratio: number): string {
  return `1/${rounded(1 / ratio)}`;
}

export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
