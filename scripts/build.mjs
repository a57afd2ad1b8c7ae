// Installs the packages if they are missing, then builds dist/. It is plain JavaScript because it runs
// before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const COMPILER = "node_modules/typescript/bin/tsc";

function run(command, args, options = {}) {
  // Standard output belongs to the caller: `npm pack --json` runs this script.
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(COMPILER)) {
  console.error("Installing packages...");
  // `npm install --global` from a git URL passes its own settings down to this script.
  const here = ["--global=false", "--location=project", "--prefix=.", "--include=dev", "--dry-run=false"];
  run("npm", ["ci", ...here, "--ignore-scripts", "--no-audit", "--no-fund"], {
    shell: process.platform === "win32",
  });
}

run(process.execPath, [COMPILER, "--emitDeclarationOnly"]);

// The WebAssembly, the modules, the program and the pages each have a step in scripts/build/.
const steps = existsSync("scripts/build") ? readdirSync("scripts/build").sort() : [];
for (const step of steps) await import(`./build/${step}`);
