// Who sits with whom on each deal. Entrants are known by their places in the list of bots.

export type Table = readonly number[];

/** How often each two entrants have seats at one table. */
export function meetingsOf(tables: readonly Table[], entrants: number): number[][] {
  const meetings = Array.from({ length: entrants }, () => new Array<number>(entrants).fill(0));
  for (const table of tables)
    for (const one of table) for (const other of table) if (one !== other) meetings[one][other]++;
  return meetings;
}

function pairsOf(everyone: readonly number[]): Table[] {
  return everyone.flatMap((one) => everyone.slice(one + 1).map((other) => [one, other]));
}

/**
 * Tables at which each entrant meets every other, and has as many seats as every other. An entrant has two seats at a
 * table only if there are too few to fill it. With one seat or two, the tables are all the pairs.
 */
export function tablesFor(entrants: number, seats: number): Table[] {
  const everyone = [...Array(entrants).keys()];
  if (seats <= 2) return pairsOf(everyone);
  const tables: Table[] = [];
  const seated = everyone.map(() => 0);
  let meetings = meetingsOf(tables, entrants);
  const isDone = (): boolean =>
    seated.every((count) => count === seated[0]) &&
    pairsOf(everyone).every(([one, other]) => meetings[one][other] > 0);
  while (!isDone()) {
    const table: number[] = [];
    const here = (entrant: number): number => table.filter((other) => other === entrant).length;
    const met = (entrant: number): number => table.reduce((sum, other) => sum + meetings[entrant][other], 0);
    const strangers = (entrant: number): number => meetings[entrant].filter((count) => count === 0).length;
    while (table.length < seats) {
      const [next] = everyone.toSorted(
        (a, b) =>
          here(a) - here(b) || seated[a] - seated[b] || met(a) - met(b) || strangers(b) - strangers(a),
      );
      table.push(next);
      seated[next]++;
    }
    tables.push(table);
    meetings = meetingsOf(tables, entrants);
  }
  return tables;
}
