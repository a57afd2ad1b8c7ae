// Writes dist/program/: a small file for each entry, which loads its chunk. Then compiles the chunks to bytecode.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { build } from "rolldown";
import { CHUNKS, entries } from "./program.mjs";

const OUT = "dist/program";
/** What users import. The rest is CommonJS, which Node starts sooner. */
const MODULES = ["index", "bot-entry"];

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
writeFileSync(`${OUT}/package.json`, '{ "type": "commonjs" }\n');
const loader = resolve(OUT, "code-cache.js");
await build({ input: "src/run/code-cache.ts", platform: "node", output: { file: loader, format: "cjs" } });

for (const { name, fileName, exports } of entries) {
  const path = `require("node:path").join(__dirname, "../chunks/${fileName}")`;
  const code = `#!/usr/bin/env node\nmodule.exports = require("./code-cache.js").load(${path});\n`;
  writeFileSync(`${OUT}/${name}.js`, code, { mode: 0o755 });
  if (!MODULES.includes(name)) continue;
  const exported = `export const { ${exports.join(", ")} } = createRequire(import.meta.url)("./${name}.js");`;
  writeFileSync(`${OUT}/${name}.mjs`, `import { createRequire } from "node:module";\n${exported}\n`);
}

const { bytecodePath, compile } = createRequire(import.meta.url)(loader);

function compileChunks(pattern) {
  for (const file of readdirSync(CHUNKS, { recursive: true }).filter((each) => pattern.test(each))) {
    const chunk = resolve(CHUNKS, file);
    if (existsSync(bytecodePath(chunk))) continue;
    // V8 would otherwise leave each function until it is first called.
    setFlagsFromString("--no-lazy");
    const script = compile(chunk);
    setFlagsFromString("--lazy");
    writeFileSync(bytecodePath(chunk), script.createCachedData());
  }
}

compileChunks(/\.cjs$/);
// A run that starts a pool has changed V8's flags by the time that it draws its charts.
const { ownProcess, tuneV8 } = await import("../../dist/src/run/executors/v8-flags.js");
ownProcess();
tuneV8();
compileChunks(/vega.*\.cjs$/);
