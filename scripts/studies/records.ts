import { type GameRecord, writeRecord } from "../../src/run/logs/records.js";

/** Dates the records a minute apart, so that they are read in this order. */
export function writeInOrder(folder: string, records: readonly GameRecord[]): void {
  for (const [minute, record] of records.entries())
    writeRecord(folder, { ...record, finished: new Date(minute * 60_000).toISOString() });
}
