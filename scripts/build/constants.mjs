// V8 reads an imported or exported name from a cell at every use, and checks it. A module's own `const` it
// folds into the machine code. So in the engine's compiled modules each such name becomes a local `const`,
// which plays about a tenth more games a second. Lines keep their numbers. These folders must have no import
// cycles, since a name is now read as soon as its module loads.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// The bundled strategies are left as they are, so that a user's own file is as fast as they are.
const FOLDERS = ["dist/src/core", "dist/src/games"];
const DONE = "// Imports and exports were made constants by scripts/build/constants.mjs.\n";

function copyImports(_statement, list, source) {
  const names = list.match(/[\w$]+(?: as [\w$]+)?/g).map((name) => name.split(" as "));
  const imports = names.map((name) => `${name[0]} as ${name.at(-1)}$`);
  const copies = names.map((name) => `${name.at(-1)} = ${name.at(-1)}$`);
  return `import { ${imports.join(", ")} } from ${source}; const ${copies.join(", ")};`;
}

function withConstants(code) {
  const exported = [];
  const body = code
    .replace(/^import \{ ([^}\n]+) \} from ("[^"]+");$/gm, copyImports)
    .replace(/^export (const|function) (\w+)/gm, (_declaration, keyword, name) => {
      exported.push(`const ${name}$ = ${name}; export { ${name}$ as ${name} };\n`);
      return `${keyword} ${name}`;
    });
  return body + exported.join("") + DONE;
}

for (const folder of FOLDERS) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.endsWith(".js")) continue;
    const path = join(folder, name);
    const code = readFileSync(path, "utf8");
    if (!code.endsWith(DONE)) writeFileSync(path, withConstants(code));
  }
}
