import type { Command } from "commander";
import { interruptibly } from "../../cli/exit.js";
import { addExamples, QUEUE_HELP } from "../../cli/flags.js";
import { inform } from "../../cli/output.js";

interface WorkerFlags {
  readonly queue: string | true;
  readonly workers?: string;
  readonly allowCode?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("worker")
    .description("play the chunks of runs that were started elsewhere with --queue")
    .requiredOption("--queue [url]", QUEUE_HELP)
    .option("--workers <n>", "threads (default: the cores available)")
    .option("--allow-code", "run the strategy files and programs that runs send: they get this user's rights")
    .action(async (flags: WorkerFlags) => {
      const { checkRunOptions } = await import("../../run/options.js");
      const { parseAddress } = await import("../../run/queue/address.js");
      const options = {
        address: parseAddress(flags.queue),
        workers: checkRunOptions(flags).workers,
        allowCode: flags.allowCode === true,
      };
      const { serve } = await import("../../run/queue/serve.js");
      await interruptibly((signal) => serve({ ...options, signal, log: inform }));
    });
  addExamples(command, "worker --queue redis://localhost:6379", "worker --queue --workers 8 --allow-code");
}
