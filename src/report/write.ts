import { csvLines } from "../run/store/csv.js";
import type { RunFolder } from "../run/store/folder.js";
import type { ShownTable } from "./html/data.js";
import { pageTable } from "./html/page-table.js";
import type { Presentation } from "./presentation.js";
import { csvRowsOf } from "./table.js";

/** What run.json keeps for the report's page. */
export function shownTables({ tables }: Presentation): ShownTable[] {
  return tables.filter(({ raw, rows }) => !raw && rows.length > 0).map(pageTable);
}

/** The names of the files that `writePresentation` makes. */
export function filesOf({ tables, charts, files = {} }: Presentation, png: boolean): string[] {
  const endings = png ? ["vl.json", "svg", "png"] : ["vl.json", "svg"];
  return [
    ...tables.map(({ file }) => file),
    ...Object.keys(files),
    ...charts.flatMap(({ name }) => endings.map((ending) => `${name}.${ending}`)),
  ];
}

/** Writes the tables and other files, then the charts. */
export async function writePresentation(
  folder: RunFolder,
  presentation: Presentation,
  png: boolean,
): Promise<void> {
  const { tables, charts, files = {} } = presentation;
  folder.expect(filesOf(presentation, png));
  for (const table of tables) folder.write(table.file, csvLines(csvRowsOf(table)));
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  if (charts.length === 0) return;
  const { renderPng, renderSvg } = await import("./render.js");
  for (const { name, spec } of charts) {
    folder.write(`${name}.vl.json`, `${JSON.stringify(spec, null, 1)}\n`);
    const svg = await renderSvg(spec);
    folder.write(`${name}.svg`, svg);
    if (png) folder.write(`${name}.png`, await renderPng(svg));
    else folder.remove(`${name}.png`);
  }
}
