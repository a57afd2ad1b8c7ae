// Stored data is brought to its newest format as it is read, so the rest of the code knows no other. Each format's
// steps are in a file of this folder. A step is never changed once it is released.
import { InputError } from "../errors.js";

// biome-ignore lint/suspicious/noExplicitAny: old formats have no types, and what the last step gives is checked.
export type Stored = Record<string, any>;

/** The first step turns format 1 into format 2. A step need not set `format`. */
export type Migrations = readonly ((stored: Stored) => Stored)[];

export function newestFormat(steps: Migrations): number {
  return steps.length + 1;
}

/**
 * `stored` in the newest format. `name` is what messages call it. Whatever has no format's number is left as it is,
 * for its reader to refuse.
 */
export function migrate(stored: unknown, steps: Migrations, name: string): unknown {
  const { format } = Object(stored) as Stored;
  if (!Number.isInteger(format) || format < 1) return stored;
  if (format > newestFormat(steps))
    throw new InputError(`${name} has format ${format}, from a newer cardlab. Upgrade to read it.`);
  try {
    const newest = steps.slice(format - 1).reduce((older, step) => step(older), stored as Stored);
    return { ...newest, format: newestFormat(steps) };
  } catch (error) {
    if (error instanceof TypeError)
      throw new InputError(`${name} is damaged: it does not fit format ${format}.`);
    throw error;
  }
}
