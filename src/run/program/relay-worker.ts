// The entry of the thread that keeps a program. `choose` cannot await, so the thread that plays blocks while
// this one talks to the process.
import { workerData } from "node:worker_threads";
import { Child } from "./child.js";
import type { Heard, KeeperData, Order } from "./messages.js";

const { command, folder, port, replied } = workerData as KeeperData;
let child: Child | undefined;

port.on("message", ([number, order]: [number, Order]) => {
  const reply = (heard?: Heard): void => {
    port.postMessage([number, heard]);
    Atomics.store(replied, 0, number);
    Atomics.notify(replied, 0);
  };
  if ("ask" in order) {
    child ??= new Child(command, folder);
    child.ask(order.ask, reply);
  } else if (child === undefined) reply();
  else {
    void child.stop(order.stopWithin).then(reply);
    child = undefined;
  }
});
