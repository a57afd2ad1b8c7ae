// Sums of any shape, for the data of a job: numbers, in plain objects and arrays.

/** Numbers that are whole multiples of this add up exactly, in any order. */
const GRAIN = 2 ** -20;

export function addable(value: number): number {
  return Math.round(value / GRAIN) * GRAIN;
}

/** Adds each number in `more` to the one at its place in `sums`, which is changed. Text is a label: the first stays. */
export function addUp<Sums>(sums: Sums | undefined, more: Sums): Sums {
  if (typeof more === "number") return (((sums as number) ?? 0) + more) as Sums;
  if (typeof more !== "object" || more === null) return sums ?? more;
  const into = (sums ?? (Array.isArray(more) ? [] : {})) as Record<string, unknown>;
  for (const [key, part] of Object.entries(more))
    into[key] = addUp(Object.hasOwn(into, key) ? into[key] : undefined, part);
  return into as Sums;
}
