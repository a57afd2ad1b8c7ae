import { toggle } from "../../run/input/option.js";
import { QUEUE, WORKERS } from "../../run/options.js";
import { defineCommand } from "../define.js";

export const worker = defineCommand({
  name: "worker",
  about: "play the chunks of runs that were started elsewhere with --queue",
  options: {
    queue: QUEUE.with({
      about: "redis://HOST:PORT, or rediss:// for TLS. Alone, it reads CARDLAB_QUEUE",
    }).required(),
    workers: WORKERS,
    allowCode: toggle("run the strategy files and programs that runs send: they get this user's rights"),
  },
  examples: ["worker --queue redis://localhost:6379", "worker --queue --workers 8 --allow-code"],
  silent: true,
  async run({ queue: address, workers, allowCode = false }, host) {
    const options = { address, workers, allowCode };
    const { serve } = await import("../../run/queue/serve.js");
    return { result: await host.attend(({ signal }) => serve({ ...options, signal, log: host.inform })) };
  },
});
