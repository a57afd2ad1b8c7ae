// What the benchmark and the tests need to start a Valkey or Redis server on loopback.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Undefined if neither is installed. */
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

/** For a server that only this machine can reach, and that keeps nothing on disk. */
export function serverArguments(port: number): string[] {
  return ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
}
