import { type GameRecord, writeRecord } from "../../src/run/records.js";

/** Dates the records a minute apart. Those with the same time are read in any order, and the order seeds an analysis. */
export function writeInOrder(folder: string, records: readonly GameRecord[]): void {
  for (const [minute, record] of records.entries())
    writeRecord(folder, { ...record, finished: new Date(minute * 60_000).toISOString() });
}
