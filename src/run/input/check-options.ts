// The door: a command's options are checked here, once, and go on as plain values.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { type Checked, nameOf, type Options, readOptions, type Traits } from "./option.js";
import { unknownName } from "./suggest.js";

const TYPES = {
  string: [z.string(), "text"],
  number: [z.number(), "a number"],
  boolean: [z.boolean(), "true or false"],
  object: [z.union([z.object({}), z.array(z.unknown())]), "an object"],
  function: [z.function(), "a function"],
} as const;

function mustBe(name: string, wanted: string): { error(issue: { input?: unknown }): string } {
  const kindOf = (given: unknown): string =>
    Array.isArray(given) ? "an array" : `a value of type ${typeof given}`;
  return {
    error: ({ input }) =>
      `${name} must be ${wanted}, not ${typeof input === "string" ? quote(input) : kindOf(input)}.`,
  };
}

function schemaOf(name: string, { types, isArray }: Traits): z.ZodType {
  const wanted = types.map((type) => TYPES[type][1]).join(" or ");
  const value = z
    .union(
      types.map((type) => TYPES[type][0]),
      mustBe(isArray ? `an item of ${name}` : name, wanted),
    )
    .nullish();
  return isArray ? z.array(value, mustBe(name, "an array")).nullish() : value;
}

/** Reads the options of `command`. One that it does not know is refused: ignoring it would answer another question. */
export function checkOptions<Declared extends Options>(
  command: string,
  declared: Declared,
  given: unknown,
): Checked<Declared> {
  const fields = Object.entries(declared).map(([key, { traits }]) => [
    key,
    schemaOf(nameOf(key, traits), traits),
  ]);
  const schema = z.object(Object.fromEntries(fields), mustBe(`the options of ${command}`, "an object"));
  const [issue] = schema.safeParse(given, { jitless: true }).error?.issues ?? [];
  if (issue !== undefined) throw new InputError(issue.message);
  for (const [key, value] of Object.entries(given as object))
    if (value !== undefined && !Object.hasOwn(declared, key))
      throw unknownName(`${command} option`, key, Object.keys(declared));
  return readOptions(declared, given as object);
}
