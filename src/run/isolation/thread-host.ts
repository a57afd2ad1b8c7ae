// The entry of a process that holds one thread, and passes messages both ways. The first says what to start.
import { host, tellParent } from "./hosted.js";
import { startThread, type Thread, type ThreadStart } from "./thread.js";

host();
let thread: Thread | undefined;

process.on("message", (order: object) => {
  if (thread !== undefined) return thread.send(order);
  thread = startThread(order as ThreadStart, {
    onMessage: (message) => tellParent({ message }),
    onDeath: (reason, status) => tellParent({ reason, status }),
  });
});
