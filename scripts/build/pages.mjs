// Bundles the playtest page and the report's viewer for the browser, into dist/browser/.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";

const OUT = "dist/browser";
const INPUTS = `${OUT}/.inputs.json`;

function isFresh() {
  if (!existsSync(INPUTS)) return false;
  const built = statSync(INPUTS).mtimeMs;
  const inputs = JSON.parse(readFileSync(INPUTS, "utf8"));
  return inputs.every((file) => existsSync(file) && statSync(file).mtimeMs <= built);
}

if (!isFresh()) {
  const { build } = await import("esbuild");
  const { metafile } = await build({
    entryPoints: [
      { in: "src/table/page/main.tsx", out: "table" },
      { in: "src/table/page/page.css", out: "table" },
      { in: "src/table/page/table.html", out: "table" },
      { in: "src/report/html/page/main.tsx", out: "report" },
      { in: "src/report/html/page/report.css", out: "report" },
    ],
    outdir: OUT,
    loader: { ".html": "copy" },
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    metafile: true,
    logLevel: "warning",
  });
  const own = Object.keys(metafile.inputs).filter((file) => !file.includes("node_modules"));
  writeFileSync(INPUTS, JSON.stringify([...own, "package.json", "scripts/build/pages.mjs"]));
}
