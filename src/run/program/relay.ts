// Asks a program and blocks until it answers, by way of a second thread.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { entryPath } from "../package.js";
import { activity, HEARTBEAT } from "../workers/activity.js";
import type { Heard, RelayData, Request } from "./messages.js";

const BEAT_MILLISECONDS = 10;
/** For cardlab's own work: starting the thread, or killing a program. */
const OWN_WORK_MILLISECONDS = 30_000;

export class Relay {
  private readonly thread: Worker;
  private readonly port: MessagePort;
  private readonly replied = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private requests = 0;

  constructor(command: string, folder: string) {
    const { port1, port2 } = new MessageChannel();
    const workerData: RelayData = { command, folder, port: port2, replied: this.replied };
    this.port = port1;
    this.thread = new Worker(entryPath("run/program/relay-worker"), {
      workerData,
      transferList: [port2],
      execArgv: [],
    });
    this.thread.unref();
    // The reply shows that the thread is up, so that its start is not timed as the program's.
    this.stop(0);
  }

  /** Sends `text`, and gives the next thing that the program does, if it does one in time. */
  ask(text: string, milliseconds: number): Heard | undefined {
    return this.request({ ask: text }, milliseconds);
  }

  /** Ends the process. The next question starts a fresh one. */
  stop(graceMilliseconds: number): Heard | undefined {
    return this.request({ stopWithin: graceMilliseconds }, OWN_WORK_MILLISECONDS);
  }

  close(graceMilliseconds: number): void {
    this.stop(graceMilliseconds);
    void this.thread.terminate();
  }

  private request(request: Request, milliseconds: number): Heard | undefined {
    const number = ++this.requests | 0;
    this.port.postMessage([number, request]);
    // Beats are counted, not the clock, so a machine that slept does not time a program out.
    for (let waited = 0; ; ) {
      const last = Atomics.load(this.replied, 0);
      if (last === number) return this.replyTo(number);
      if (waited >= milliseconds) return undefined;
      if (Atomics.wait(this.replied, 0, last, BEAT_MILLISECONDS) === "timed-out") waited += BEAT_MILLISECONDS;
      activity[HEARTBEAT]++;
    }
  }

  /** Passes over replies that came too late. */
  private replyTo(number: number): Heard | undefined {
    for (;;) {
      const [answered, heard] = (receiveMessageOnPort(this.port) as { message: [number, Heard?] }).message;
      if (answered === number) return heard;
    }
  }
}
