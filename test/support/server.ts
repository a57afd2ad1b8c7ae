// A real Valkey or Redis server on loopback, for one test.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { freePort, SERVER_PROGRAM, serverArguments } from "../../scripts/bench/server.js";
import { scratch } from "./cli.js";

/** It keeps nothing on disk, so a restart loses every key. `settings` may use the port, as for TLS. */
export async function startServer(settings: (port: number) => string[] = () => []) {
  const port = await freePort();
  const args = [...serverArguments(port), "--dir", scratch(), ...settings(port)];
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      child = spawn(SERVER_PROGRAM as string, args);
      child.stdout?.on("data", (text) => /Ready to accept/.test(text) && resolve());
      child.on("exit", () => reject(new Error("the server did not start")));
    });
  await start();
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    async restart() {
      child.kill("SIGKILL");
      await once(child, "exit");
      await start();
    },
  };
}
