// The entry of a pool's thread.
import { Console } from "node:console";
import { createRequire } from "node:module";
import { Writable } from "node:stream";
import { parentPort } from "node:worker_threads";
import { InputError, messageOf } from "../../core/errors.js";
import { entryPath } from "../package.js";
import { activity, sharedActivity, TASK } from "./activity.js";
import type { Answer, Call } from "./pool.js";
import { writeToStandardError } from "./standard-error.js";

const require = createRequire(import.meta.url);
let isQuiet = false;
let isKnown = false;

// What a bot prints goes to standard error, and at once, so that the lines just before a hang are not lost.
const printed = new Writable({
  write(bytes, _encoding, done) {
    if (!isQuiet) writeToStandardError(bytes);
    done();
  },
});
globalThis.console = new Console(printed);
// The streams themselves stay, since Node calls private methods on them.
for (const stream of [process.stdout, process.stderr]) stream.write = printed.write.bind(printed);

export async function answer({ call, task }: { call: Call; task: number }): Promise<Answer> {
  const { calls } = require(entryPath(call.module));
  if (!isKnown) parentPort?.postMessage({ activity: sharedActivity });
  isKnown = true;
  isQuiet = call.quiet === true;
  activity[TASK] = task;
  try {
    return { value: await calls[call.name](call.question) };
  } catch (thrown) {
    const error = Object.assign(new Error(messageOf(thrown)), { stack: Object(thrown).stack });
    return { error, isBadInput: thrown instanceof InputError };
  }
}
