import type { Table } from "./table.js";

export type FiledTable = Table & { readonly file: string };

export interface Chart {
  /** The files' name, without an ending. */
  readonly name: string;
  /** Vega-Lite, with its data inside. Vega's own type would reach the library's users, and needs the DOM's. */
  readonly spec: object;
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
  readonly tables: readonly FiledTable[];
  readonly charts: readonly Chart[];
  readonly passages?: readonly Passage[];
  /** Any other files, by name. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}
