import { csvLines } from "../run/store/csv.js";
import type { RunFolder } from "../run/store/folder.js";
import type { RunFile } from "../run/store/run-file.js";
import { pageTable } from "./html/page-table.js";
import type { Chart, Presentation } from "./presentation.js";
import { csvRowsOf } from "./table.js";

async function writeChart(folder: RunFolder, { name, spec }: Chart, png: boolean): Promise<void> {
  const { renderPng, renderSvg } = await import("./render.js");
  folder.write(`${name}.vl.json`, `${JSON.stringify(spec, null, 1)}\n`);
  const svg = await renderSvg(spec);
  folder.write(`${name}.svg`, svg);
  if (png) folder.write(`${name}.png`, await renderPng(svg));
  else folder.remove(`${name}.png`);
}

/** Writes the tables and other files, then the charts. Returns what run.json keeps for the report's page. */
export async function writePresentation(
  folder: RunFolder,
  { finding, passages, tables, charts, files = {} }: Presentation,
  png: boolean,
): Promise<Partial<RunFile>> {
  for (const table of tables) folder.write(table.file, csvLines(csvRowsOf(table)));
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  for (const chart of charts) await writeChart(folder, chart, png);
  return {
    tables: tables.map(({ file }) => file),
    charts: charts.map(({ name }) => name),
    shown: tables.filter(({ rows }) => rows.length > 0).map(pageTable),
    finding,
    passages: passages?.map(({ title, lines }) => ({ title, lines: [...lines] })),
  };
}
