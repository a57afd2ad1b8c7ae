// Uses a module before it is written, in a spare thread that lacks what a browser lacks.
import { InputError } from "../core/errors.js";
import { startIsolatedThread, startThread, type Thread } from "../run/isolation/thread.js";
import { packagePath } from "../run/package.js";
import type { ExportPlan } from "./plan.js";

const PATIENCE_SECONDS = 120;

/** `usage` is code that imports the module as `./ai.mjs`. */
export async function tryModule({ bot }: ExportPlan, module: string, usage: string): Promise<void> {
  const start = {
    entry: packagePath("dist/src/export/trial-worker.js"),
    data: { module, usage },
    quiet: true,
  };
  let thread: Thread | undefined;
  let clock: NodeJS.Timeout | undefined;
  const trouble = await new Promise<string | null>((resolve) => {
    clock = setTimeout(resolve, 1000 * PATIENCE_SECONDS, `made no move in ${PATIENCE_SECONDS} s`);
    thread = (bot.source.kind === "bundled" ? startThread : startIsolatedThread)(start, {
      onMessage: resolve,
      onDeath: (reason) => resolve(reason),
    });
  });
  clearTimeout(clock);
  thread?.stop();
  if (trouble === null) return;
  throw new InputError(
    `nothing was written: without Node, as in a browser, the module with ${bot.label} ${trouble}. A bot for export can use no files, \`process\` or \`Buffer\`.`,
  );
}
