// Makes one section of reports/duels/ again: node dist/scripts/studies/duels/table-sizes-main.js [WORKERS] [SCALE]
import { readFileSync, writeFileSync } from "node:fs";
import { ownProcess } from "../../../src/run/executors/v8-flags.js";
import { packagePath } from "../../../src/run/package.js";
import { Runs } from "../runs.js";
import { measureTableSizes, TABLE_SIZES } from "./table-sizes.js";

const [workers, scale = "1"] = process.argv.slice(2);
const page = packagePath("reports", "duels", "README.md");
ownProcess();
const section = `${(await measureTableSizes(new Runs("duels", { workers }, Number(scale)))).join("\n\n")}\n\n`;
const sections = readFileSync(page, "utf8").split(/^(?=## )/m);
writeFileSync(page, sections.map((old) => (old.startsWith(TABLE_SIZES) ? section : old)).join(""));
