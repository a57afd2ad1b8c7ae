// Servers as hosting companies set them up.
import { once } from "node:events";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort, SERVER_PROGRAM } from "../../scripts/bench/server.js";
import { bench } from "../../src/index.js";
import { startCardlab } from "../support/cli.js";
import { startServer } from "../support/server.js";

const RUN = { game: "scat", bots: ["greedy"], games: 200 };

async function startWorker(url: string) {
  const worker = startCardlab(`worker --queue ${url} --workers 1`);
  await once(worker.child.stderr as NodeJS.ReadableStream, "data");
  return worker;
}

/** A server, a client with every right, and the URL of a user with `rights`. */
async function serverWithUser(rights: string) {
  const { url } = await startServer();
  const admin = new Redis(url);
  onTestFinished(() => admin.disconnect());
  await admin.call("acl", "setuser", "player", "on", ">secret", ...rights.split(" "));
  return { admin, queue: url.replace("//", "//player:secret@") };
}

describe.skipIf(SERVER_PROGRAM === undefined)("a server", () => {
  test("that gives only the rights in the manual, and so no INFO, serves a run", async () => {
    const { queue } = await serverWithUser("~cardlab* +@all -@dangerous");
    const worker = await startWorker(queue);
    const [queued, local] = await Promise.all([bench({ ...RUN, queue }), bench({ ...RUN, inThread: true })]);
    expect(queued.results).toEqual(local.results);
    worker.child.kill("SIGTERM");
    expect((await worker.finished).status).toBe(0);
  });

  test.each(["eval", "sadd", "blpop", "xadd"])(
    "that denies %s ends the run with the cause",
    async (command) => {
      const { queue } = await serverWithUser(`~cardlab* +@all -${command}`);
      await expect(bench({ ...RUN, queue })).rejects.toThrow(/cannot use the queue.*needs the rights/);
    },
  );

  test("that is full ends the run with the cause", async () => {
    const { url } = await startServer(() => ["--maxmemory", "1"]);
    await expect(bench({ ...RUN, queue: url })).rejects.toThrow("out of memory");
  });

  test("that may evict any key is refused with the fix", async () => {
    const { url } = await startServer(() => ["--maxmemory-policy", "allkeys-lru"]);
    await expect(bench({ ...RUN, queue: url })).rejects.toThrow(/allkeys-lru.*noeviction/);
  });

  test("that is still loading its data is waited for", async () => {
    const slowly = ["--key-load-delay", "2000", "--loading-process-events-interval-bytes", "1024"];
    const { url } = await startServer(() => [...slowly, "--enable-debug-command", "yes"]);
    const admin = new Redis(url);
    onTestFinished(() => admin.disconnect());
    await admin.call("debug", "populate", "1500", "key", "100");
    const loaded = admin.call("debug", "reload");
    const { child, finished } = await startWorker(url);
    await loaded;
    expect((await bench({ ...RUN, queue: url })).results).toMatchObject([{ games: RUN.games }]);
    child.kill("SIGTERM");
    expect(await finished).toMatchObject({ status: 0, stderr: expect.stringContaining("is starting") });
  });

  test("that is a replica or a cluster is refused by a run and by a worker", async () => {
    const [primary, bus] = [await startServer(), await freePort()];
    const replica = await startServer(() => ["--replicaof", "127.0.0.1", String(primary.port)]);
    const cluster = await startServer(() => ["--cluster-enabled", "yes", "--cluster-port", String(bus)]);
    for (const [{ url }, cause] of [
      [replica, "read-only replica"],
      [cluster, "part of a cluster"],
    ] as const) {
      await expect(bench({ ...RUN, queue: url })).rejects.toThrow(cause);
      const { finished } = await startWorker(url);
      expect(await finished).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    }
  });

  test("that becomes a replica in mid-run ends the run and its worker with the cause", async () => {
    const [{ admin, queue }, primary] = [await serverWithUser("~* +@all"), await startServer()];
    const worker = await startWorker(queue);
    const run = expect(bench({ ...RUN, games: 1e9, queue })).rejects.toThrow("read-only replica");
    await once(worker.child.stderr as NodeJS.ReadableStream, "data");
    await admin.replicaof("127.0.0.1", primary.port);
    await run;
    expect(await worker.finished).toMatchObject({ status: 1, stderr: expect.stringContaining("replica") });
  });
});
