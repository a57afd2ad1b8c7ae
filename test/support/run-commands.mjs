// Runs many commands in one process, which spares each its start-up. It reads `[{ cwd, words }]` from standard
// input, and writes what each one threw, or null, to the file that its argument names.
import { readFileSync, writeFileSync } from "node:fs";
import { buildProgram } from "../../dist/src/cli/program.js";

const errors = [];
for (const { cwd, words } of JSON.parse(readFileSync(0, "utf8"))) {
  process.chdir(cwd);
  errors.push(
    await buildProgram()
      .parseAsync(words, { from: "user" })
      .then(
        () => null,
        (error) => error.message,
      ),
  );
}
writeFileSync(process.argv[2], JSON.stringify(errors));
process.exit(0);
