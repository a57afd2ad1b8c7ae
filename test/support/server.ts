// A real Valkey or Redis server on loopback, for one test.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { scratch } from "./cli.js";

export const SERVER_PROGRAM = ["valkey-server", "redis-server"].find(
  (name) => spawnSync(name, ["--version"]).status === 0,
);

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** It keeps nothing on disk, so a restart loses every key. `settings` may use the port, as for TLS. */
export async function startServer(settings: (port: number) => string[] = () => []) {
  const port = await freePort();
  const args = [
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--save",
    "",
    "--dir",
    scratch(),
    ...settings(port),
  ];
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
