// What the playtest server refuses beyond. docs/playtest.md states each of these.

/** Loading is not a bot's or an evaluator's own work, so it does not count against the time for a move. */
export const LOADING_SECONDS = 60;

export const TOKEN_BYTES = 24;

/** An open page asks for news at least this often, which is how the server knows that it is open. */
export const LONGEST_WAIT_MS = 5000;

export const LIMITS = {
  tables: 32,
  /** When every table is in use, one that nobody has had open for this long makes way for a new one. */
  idleMinutes: 30,
  /** After this long without a request from a player, the others are told. */
  silentSeconds: 15,
  /** An unfinished table that a server left behind is forgotten after this long. */
  savedDays: 7,
  /** Hints, reviews and positions that may wait for the analyst at once. */
  analyses: 32,
  bodyBytes: 4096,
  connections: 256,
  /** For each address. */
  requests: { points: 600, duration: 10 },
  newTables: { points: 20, duration: 60 },
  nameLength: 40,
  seedLength: 100,
} as const;
