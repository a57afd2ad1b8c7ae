// Loaded into a `cardlab` process by `--import`, to report its peak memory on the fourth file descriptor.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
