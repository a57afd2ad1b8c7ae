// What a report's page is given. It is all plain data, and the page shows every string in it as text.
import type { Passage } from "../presentation.js";

export const DATA_ELEMENT = "report-data";

/** What is shown, and for a number also the value that it sorts by. */
export type ShownCell = [text: string, value?: number];

export interface ShownTable {
  readonly file: string;
  /** What its figures hold for. */
  readonly caption: string;
  readonly columns: string[];
  readonly rows: ShownCell[][];
  /** Whether the file has more rows than these. */
  readonly cut: boolean;
}

export interface Download {
  readonly file: string;
  readonly bytes: number;
  /** Null if the file is too large for the page. */
  readonly text: string | null;
}

export interface ShownReplay {
  /** Whose game it is, and which of theirs. */
  readonly player: string;
  readonly label: string;
  readonly caption: string;
  /** A `Replay`, packed. */
  readonly packed: string;
  /** The move that it opens at, from 0, and why. */
  readonly moment?: { readonly move: number; readonly about: string };
}

export interface Section {
  readonly title: string;
  readonly finding: string;
  readonly notes: readonly string[];
  readonly passages: readonly Passage[];
  /** Vega-Lite, with the data inside. */
  readonly charts: readonly object[];
  readonly tables: readonly ShownTable[];
  readonly downloads: readonly Download[];
  readonly replays: readonly ShownReplay[];
  readonly command: string | null;
  readonly facts: readonly (readonly [name: string, value: string])[];
}

export interface ReportData {
  readonly version: string;
  readonly sections: readonly Section[];
  /** A sentence for each run or record that could not be read. */
  readonly leftOut: readonly string[];
}
