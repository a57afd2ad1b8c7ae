// Compiles the value network's AssemblyScript kernel. The bytes go into a JavaScript module, so that a browser
// bundle needs no second file. Tests import from src/, so the module is written there as well as to dist/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const NETWORK = "src/ai/network";
const ENTRY = `${NETWORK}/assembly/kernel.ts`;
const FOLDERS = [`${NETWORK}/assembly`, `dist/${NETWORK}/assembly`];
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert"];

const hash = createHash("sha256").update(FLAGS.join(" "));
for (const name of ["memory", "assembly/kernel", "assembly/layers", "assembly/forward", "assembly/backward"])
  hash.update(readFileSync(`${NETWORK}/${name}.ts`));
const stamp = `// Built from kernel.ts (${hash.digest("hex").slice(0, 16)}). Do not edit.\n`;

function isFresh(folder) {
  const file = `${folder}/compiled.js`;
  return existsSync(file) && readFileSync(file, "utf8").startsWith(stamp);
}

async function compile() {
  const { default: compiler } = await import("assemblyscript/asc");
  let bytes;
  const writeFile = (_name, contents) => {
    bytes = contents;
  };
  const { error, stderr } = await compiler.main([ENTRY, "--outFile", "kernel.wasm", ...FLAGS], { writeFile });
  if (error) throw new Error(`${ENTRY} does not compile:\n${stderr}`);
  return Buffer.from(bytes).toString("base64");
}

if (!FOLDERS.every(isFresh)) {
  const module = `${stamp}export const KERNEL_BASE64 = "${await compile()}";\n`;
  for (const folder of FOLDERS) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/compiled.js`, module);
  }
}
