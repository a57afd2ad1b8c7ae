import type { TopLevelSpec } from "vega-lite";
import type { Cell } from "../run/csv.js";

export interface CsvTable {
  readonly file: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Chart {
  /** The files' name, without an ending. */
  readonly name: string;
  /** With its data inside it. */
  readonly spec: TopLevelSpec;
}

/** Prose for the report's page, such as a strategy card. */
export interface Passage {
  readonly title: string;
  readonly lines: readonly string[];
}

/** A result in every form that a person sees. */
export interface Presentation {
  /** The answer, in a sentence. */
  readonly finding: string;
  /** What the terminal shows. */
  readonly text: string;
  readonly tables: readonly CsvTable[];
  readonly charts: readonly Chart[];
  readonly passages?: readonly Passage[];
  /** Any other files, by name. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}
