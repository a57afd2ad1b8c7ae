// An option is declared once. Its flag, its help, its type in the library and its check all come from that.
import { InputError } from "../../core/errors.js";
import { formatCount, type Numeric, parseCount, parseReal } from "./numbers.js";
import { unknownName } from "./suggest.js";

export interface Traits {
  readonly about: string;
  /** What a program may pass, alone or, if `isArray`, as the items of one. A flag's value is always a string. */
  readonly types: readonly ("string" | "number" | "boolean" | "object" | "function")[];
  readonly isArray?: boolean;
  /** What help shows after the flag, such as `<n>`. A flag without one is on or off. */
  readonly placeholder?: string;
  /** The default, as help shows it. */
  readonly default?: string;
  readonly required?: boolean;
  /** An argument is known by its place, and not by a flag. Only the library can be given a function. */
  readonly form?: "argument" | "library";
  /** Its values make a list, or one text parted by commas. Without this, a second value is refused. */
  readonly repeats?: "list" | "joined";
  /** Its heading in help. */
  readonly group?: string;
}

/** `Given` is what a caller may pass, and `Value` what the command gets. */
export class Option<Given, Value> {
  constructor(
    readonly traits: Traits,
    /** `name` is for errors. */
    readonly read: (given: Given, name: string) => Value,
  ) {}

  with(traits: Partial<Traits>): Option<Given, Value> {
    return new Option({ ...this.traits, ...traits }, this.read);
  }

  /** Reads a value that was given further. */
  map<Next>(read: (value: NonNullable<Value>) => Next): Option<Given, Next | undefined> {
    return new Option(this.traits, (given, name) => {
      const value = this.read(given, name);
      return value === undefined ? undefined : read(value as NonNullable<Value>);
    });
  }

  default(value: NonNullable<Given>): Option<Given, NonNullable<Value>> {
    const read = (given: Given, name: string) => this.read(given ?? value, name) as NonNullable<Value>;
    return new Option(this.usually(value).traits, read);
  }

  /** A default that depends on the other options, so that the command applies it. Help shows this. */
  usually(value: unknown): Option<Given, Value> {
    return this.with({ default: typeof value === "number" ? formatCount(value) : String(value) });
  }

  required(): Option<NonNullable<Given>, NonNullable<Value>> {
    return new Option({ ...this.traits, required: true }, (given, name) => {
      if (given === undefined) throw new InputError(`${name} is missing: ${this.traits.about}.`);
      return this.read(given, name) as NonNullable<Value>;
    });
  }

  argument(): Option<Given, Value> {
    return this.with({ form: "argument" });
  }

  list(): Optional<readonly NonNullable<Given>[], readonly NonNullable<Value>[]> {
    const item = this.required();
    return optional({ ...this.traits, repeats: "list", isArray: true }, (given, name) =>
      given.map((each) => item.read(each ?? undefined, `an item of ${name}`)),
    );
  }
}

export type Optional<Given, Value = Given> = Option<Given | undefined, Value | undefined>;

// biome-ignore lint/suspicious/noExplicitAny: `Given` is both taken and returned, so `unknown` would match none.
export type Options = Readonly<Record<string, Option<any, unknown>>>;

/** Makes optional the fields that may be undefined. */
type Loosened<Fields> = {
  readonly [Key in keyof Fields as undefined extends Fields[Key] ? never : Key]: Fields[Key];
} & { readonly [Key in keyof Fields as undefined extends Fields[Key] ? Key : never]?: Fields[Key] };

/** What a caller passes. */
export type Given<Declared extends Options> = Loosened<{
  [Key in keyof Declared]: Parameters<Declared[Key]["read"]>[0];
}>;

/** The same when it has been checked, with numbers read and defaults filled in. */
export type Checked<Declared extends Options> = Loosened<{
  [Key in keyof Declared]: ReturnType<Declared[Key]["read"]>;
}>;

function optional<Given, Value>(
  traits: Traits,
  read: (given: Given, name: string) => Value,
): Optional<Given, Value> {
  return new Option(traits, (given, name) => (given === undefined ? undefined : read(given, name)));
}

/** A value of one of these types, which the command makes sense of. */
export function input<Given>(
  placeholder: string | undefined,
  about: string,
  types: Traits["types"],
): Optional<Given> {
  return optional({ placeholder, about, types }, (given: Given) => given);
}

export function text(placeholder: string, about: string): Optional<string> {
  return input(placeholder, about, ["string"]);
}

export function toggle(about: string): Optional<boolean> {
  return input(undefined, about, ["boolean"]);
}

const NUMERIC = ["number", "string"] as const;

/** A whole number, which may be written as `250k`. */
export function count(about: string, most?: number, least?: number): Optional<Numeric, number> {
  return optional({ placeholder: "<n>", about, types: NUMERIC }, (given, name) =>
    parseCount(name, given, most, least),
  );
}

export function real(
  placeholder: string,
  about: string,
  least: number,
  most: number,
): Optional<Numeric, number> {
  return optional({ placeholder, about, types: NUMERIC }, (given, name) =>
    parseReal(name, given, least, most),
  );
}

export function oneOf<const Word extends string>(
  placeholder: string,
  about: string,
  words: readonly Word[],
): Optional<Word> {
  return optional({ placeholder, about, types: ["string"] }, (given: Word, name) => {
    if (words.includes(given)) return given;
    throw unknownName(name, String(given), words);
  });
}

/** Puts options under a heading in help. */
export function grouped<Declared extends Options>(group: string, options: Declared): Declared {
  const entries = Object.entries(options).map(([key, option]) => [key, option.with({ group })]);
  return Object.fromEntries(entries) as Declared;
}

/** `--max-games` for `maxGames`. */
export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** What an error calls an option. */
export function nameOf(key: string, { form }: Traits): string {
  return form === undefined ? flagOf(key) : `\`${key}\``;
}

/** Reads the declared options, and passes over any others. */
export function readOptions<Declared extends Options>(declared: Declared, given: object): Checked<Declared> {
  const values = Object.entries(declared).map(([key, { traits, read }]) => [
    key,
    read(Reflect.get(given, key) ?? undefined, nameOf(key, traits)),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
