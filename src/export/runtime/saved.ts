// What a host gives back from an earlier call: a save, or a seed.
import { InputError } from "../../core/errors.js";
import { type Migrations, migrate, newestFormat } from "../../core/migrations/chain.js";
import { seedFromText } from "../../core/random.js";

/** A copy that shares nothing with what the host goes on changing. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data ?? null));
}

/** What a `save` gave, as an object or as JSON text. */
export function readSaved<Saved>(
  given: unknown,
  what: string,
  migrations: Migrations,
  isWhole: (saved: Saved) => boolean,
): Saved {
  let stored: unknown;
  try {
    stored = typeof given === "string" ? JSON.parse(given) : copyOf(given);
  } catch {
    // It is refused below.
  }
  const saved = migrate(stored, migrations, `this saved ${what}`) as
    | (Saved & { format?: number })
    | undefined;
  if (saved?.format === newestFormat(migrations) && isWhole(saved)) return saved;
  throw new InputError(`this is not a saved ${what}, or it is damaged.`);
}

export function seedOf(seed: unknown = String(Math.random())): number {
  if (typeof seed === "string") return seedFromText(seed, "bot");
  if (Number.isSafeInteger(seed) && Number(seed) >= 0) return Number(seed);
  throw new InputError("`seed` must be text, or a whole number from 0 up.");
}
