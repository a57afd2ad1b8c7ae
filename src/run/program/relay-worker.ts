// The entry of the thread that relays to a program. `choose` cannot await, so the thread that plays blocks while
// this one talks to the process.
import { workerData } from "node:worker_threads";
import { Child } from "./child.js";
import type { Heard, RelayData, Request } from "./messages.js";

const { command, folder, port, replied } = workerData as RelayData;
let child: Child | undefined;

port.on("message", ([number, request]: [number, Request]) => {
  const reply = (heard?: Heard): void => {
    port.postMessage([number, heard]);
    Atomics.store(replied, 0, number);
    Atomics.notify(replied, 0);
  };
  if ("ask" in request) {
    child ??= new Child(command, folder);
    child.ask(request.ask, reply);
  } else if (child === undefined) reply();
  else {
    void child.stop(request.stopWithin).then(reply);
    child = undefined;
  }
});
