// A measured figure is one value, from the statistics to the door. Only there does it become the three fields that
// JSON, the library's results and stored files have: `winRate`, `winRateLow` and `winRateHigh`.

const UNITS = ["count", "number", "rate", "points", "elo"] as const;

/** A `rate` and `points` are both fractions: a rate is shown as 61%, and a difference of two rates as 4.5 points. */
export type Unit = (typeof UNITS)[number];

/** A value with its 95% interval. */
export interface Estimate<End extends number | null = number> {
  readonly unit: Unit;
  readonly value: number;
  readonly low: End;
  readonly high: End;
  /** Whether it was worked out, and not measured. */
  readonly exact?: boolean;
}

/** Its ends are null where the games could not give any. */
export type OpenEstimate = Estimate<number | null>;

type EndsOf<Key> = Key extends "value" ? "low" | "high" : `${Key & string}${"Low" | "High"}`;

type Ends<Fields> = {
  readonly [Key in keyof Fields as NonNullable<Fields[Key]> extends OpenEstimate ? EndsOf<Key> : never]:
    | Extract<Fields[Key], OpenEstimate>["low"]
    | Extract<Fields[Key], undefined>;
};

/** What `flat` makes of a type. */
export type Flat<Found> = Found extends OpenEstimate
  ? number
  : Found extends Uint8Array | ((...values: never[]) => unknown)
    ? Found
    : Found extends readonly (infer Item)[]
      ? Found extends Item[]
        ? Flat<Item>[]
        : readonly Flat<Item>[]
      : Found extends object
        ? { [Key in keyof Found]: Flat<Found[Key]> } & (keyof Ends<Found> extends never
            ? unknown
            : Ends<Found>)
        : Found;

export function isEstimate(given: unknown): given is OpenEstimate {
  const { unit, value, low } = Object(given);
  return UNITS.includes(unit) && typeof value === "number" && low !== undefined;
}

function endsOf(key: string): [low: string, high: string] {
  return key === "value" ? ["low", "high"] : [`${key}Low`, `${key}High`];
}

/** A copy in which each estimate, at any depth, is a number with its ends beside it. Those of `value` are `low` and `high`. */
export function flat<Found>(found: Found): Flat<Found> {
  if (Array.isArray(found)) return found.map(flat) as Flat<Found>;
  const isPlain = found instanceof Object && Object.getPrototypeOf(found) === Object.prototype;
  if (!isPlain) return found as Flat<Found>;
  const fields = Object.entries(found).flatMap(([key, field]) => {
    if (!isEstimate(field)) return [[key, flat(field)]];
    const [low, high] = endsOf(key);
    return Object.entries({ [key]: field.value, [low]: field.low, [high]: field.high });
  });
  return Object.fromEntries(fields);
}

/** The reverse of `flat`, for one field of a stored file or of a library's result. */
export function estimateIn<Row extends object>(row: Row, key: keyof Row & string, unit: Unit): Estimate {
  const [value, low, high] = [key, ...endsOf(key)].map((name) => Reflect.get(row, name) as number);
  return { unit, value, low, high };
}
