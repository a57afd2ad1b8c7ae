// The entry of a remote's thread.
import { pathToFileURL } from "node:url";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { InputError, messageOf } from "../../core/errors.js";
import type { Reply, Request } from "./thread.js";

const port = parentPort as MessagePort;
const { calls } = await import(pathToFileURL(workerData).href);
const send = (reply: Reply): void => port.postMessage(reply);

port.on("message", async ({ id, name, question }: Request) => {
  try {
    send({ id, answer: await calls[name](question) });
  } catch (error) {
    send({ id, error: messageOf(error), isBadInput: error instanceof InputError });
  }
});
