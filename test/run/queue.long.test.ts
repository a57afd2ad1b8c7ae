import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort, SERVER_PROGRAM } from "../../scripts/bench/server.js";
import { decodeWeights, encodeWeights } from "../../src/core/weights.js";
import { botFile, PAUSING, pausing } from "../support/bots.js";
import {
  cardlab,
  csvFiles,
  finishOf,
  ROOT,
  readText,
  scratch,
  sizeOf,
  startCardlab,
  until,
} from "../support/cli.js";
import { startServer } from "../support/server.js";

if (SERVER_PROGRAM === undefined) {
  process.stderr.write(
    "Skipped the queue's tests that need a server: install valkey-server or redis-server to run them.\n",
  );
}

const RUN = "bench scoundrel ./bot.ts --games 6000 --rows --chunk-size 200";

let expected: Record<string, string> | undefined;

/** A folder with the bot, and the files that a local run of it makes. */
async function localRun() {
  const cwd = scratch({ "bot.ts": botFile("scoundrel", PAUSING) });
  if (expected === undefined) {
    await cardlab(`${RUN} --out local`, { cwd });
    expected = csvFiles(cwd, "local");
  }
  expect(expected["games.csv"].split("\n")).toHaveLength(6002);
  return { cwd, expected };
}

/** It runs in an empty folder, so the bot's code can only have come through the queue. */
async function startWorker(url: string, flags = " --allow-code", env: NodeJS.ProcessEnv = pausing(8)) {
  const worker = startCardlab(`worker --queue ${url} --workers 1${flags}`, { env });
  await once(worker.child.stderr as NodeJS.ReadableStream, "data");
  return worker;
}

function clientOf(url: string) {
  const redis = new Redis(url).on("error", () => undefined);
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function expectNoKeys(url: string) {
  const redis = clientOf(url);
  await expect.poll(() => redis.keys("*"), { timeout: 15_000 }).toEqual([]);
}

const midRun = (cwd: string) => until(() => sizeOf(cwd, "queued/games.csv") > 10_000);

describe.skipIf(SERVER_PROGRAM === undefined)("a run through the queue", () => {
  test("gives a local run's bytes with two workers, beside another run, and leaves no keys", async () => {
    const [{ url }, { cwd, expected }] = await Promise.all([startServer(), localRun()]);
    const workers = await Promise.all([startWorker(url), startWorker(url)]);
    const other = "bench golf4 random greedy --games 2000 --record --seed other";
    const runs = await Promise.all([
      cardlab(`${RUN} --queue ${url} --out queued`, { cwd }),
      cardlab(`${other} --queue ${url} --out other-queued`, { cwd }),
      cardlab(`${other} --out other-local`, { cwd }),
    ]);
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(csvFiles(cwd, "queued")).toEqual(expected);
    expect(csvFiles(cwd, "other-queued")).toEqual(csvFiles(cwd, "other-local"));
    await expectNoKeys(url);
    for (const { child, finished } of workers) {
      child.kill("SIGINT");
      expect(await finished).toMatchObject({ status: 0, stderr: expect.stringContaining("Serving run") });
    }
  });

  test("says when there is no worker, keeps few chunks in flight, and outlasts a worker killed in mid-chunk", async () => {
    const [{ url }, { cwd, expected }] = await Promise.all([startServer(), localRun()]);
    const run = startCardlab(`${RUN} --queue ${url} --out queued`, { cwd });
    const [warning] = await once(run.child.stderr as NodeJS.ReadableStream, "data");
    expect(warning).toContain("no workers");
    const redis = clientOf(url);
    expect(await redis.keys("cardlab:*:chunk-*")).toHaveLength(2);

    // This one sleeps in its first chunk until it is killed.
    const doomed = await startWorker(url, " --allow-code", pausing(9000));
    await expect
      .poll(async () => (await redis.keys("*:lock")).length, { timeout: 60_000 })
      .toBeGreaterThan(0);
    doomed.child.kill("SIGKILL");
    await startWorker(url, " --allow-code", process.env);
    expect((await run.finished).status).toBe(0);
    expect(csvFiles(cwd, "queued")).toEqual(expected);
    await expectNoKeys(url);
  });

  test("outlasts a restart in which the server forgets everything", async () => {
    const [server, { cwd, expected }] = await Promise.all([startServer(), localRun()]);
    await startWorker(server.url);
    const run = startCardlab(`${RUN} --queue ${server.url} --out queued`, { cwd });
    await midRun(cwd);
    await server.restart();
    expect(sizeOf(cwd, "queued/games.csv")).toBeLessThan(expected["games.csv"].length);
    expect((await run.finished).status).toBe(0);
    expect(csvFiles(cwd, "queued")).toEqual(expected);
    await expectNoKeys(server.url);
  });

  test("is resumed after its coordinator is killed", async () => {
    const [{ url }, { cwd, expected }] = await Promise.all([startServer(), localRun()]);
    await startWorker(url);
    const run = startCardlab(`${RUN} --queue ${url} --out queued`, { cwd });
    await midRun(cwd);
    run.child.kill("SIGKILL");
    expect((await run.finished).status).toBeNull();
    expect((await cardlab(`${RUN} --queue ${url} --out queued --resume`, { cwd })).status).toBe(0);
    expect(csvFiles(cwd, "queued")).toEqual(expected);
    await expectNoKeys(url);
  });

  test("counts once a chunk whose answer is delivered twice", async () => {
    const [{ url }, { cwd, expected }] = await Promise.all([startServer(), localRun()]);
    const redis = clientOf(url);
    const monitor = await redis.monitor();
    onTestFinished(() => monitor.disconnect());
    const repeated = new Set<string>();
    monitor.on("monitor", (_time, [command, key, answer]) => {
      if (command !== "rpush" || !key.endsWith(":answers") || repeated.has(answer)) return;
      repeated.add(answer);
      redis.rpush(key, answer).catch(() => undefined);
    });
    await startWorker(url, " --allow-code", pausing(2));
    expect((await cardlab(`${RUN} --queue ${url} --out queued`, { cwd })).status).toBe(0);
    expect(repeated.size).toBeGreaterThanOrEqual(6000 / 200);
    expect(csvFiles(cwd, "queued")).toEqual(expected);
  });

  test("leaves no program running in the worker", async () => {
    const { url } = await startServer();
    const cwd = scratch();
    const program = `echo $$ > ${cwd}/pid.log; exec python3 ${ROOT}examples/bot.py`;
    await startWorker(url);
    const { status, stderr } = await cardlab(
      ["bench", "scat", `exec:${program}`, "--games", "10", "--queue", url],
      { cwd },
    );
    expect(status, stderr).toBe(0);
    const stateOf = () =>
      spawnSync("ps", ["-o", "stat=", "-p", readText(cwd, "pid.log").trim()], { encoding: "utf8" }).stdout;
    await expect.poll(stateOf, { timeout: 15_000 }).toMatch(/^(Z.*)?\s*$/);
  });

  test("reports a bot's fault as a local run does", async () => {
    const { url } = await startServer();
    const cwd = scratch({ "bot.ts": botFile("scoundrel", "if (roll < 0.001) process.exit(3);") });
    await startWorker(url);
    const [queued, local] = await Promise.all([
      cardlab(`${RUN} --queue ${url} --out a`, { cwd }),
      cardlab(`${RUN} --out b`, { cwd }),
    ]);
    expect(queued.status).toBe(1);
    expect(queued.stderr).toContain(local.stderr.split("\n")[0]);
    expect(queued.stderr).toContain("exited with code 3");
  });
});

describe.skipIf(SERVER_PROGRAM === undefined)("a worker", () => {
  test("does not run a user's file without --allow-code", async () => {
    const { url } = await startServer();
    const cwd = scratch({ "bot.ts": `${botFile("scoundrel")}console.error("ran in " + process.pid);` });
    const worker = await startWorker(url, "");
    const { status, stderr } = await cardlab(`${RUN} --queue ${url}`, { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/refuses the run: .*bot\.ts.*--allow-code/);
    await expectNoKeys(url);
    worker.child.kill("SIGTERM");
    expect((await worker.finished).stderr).not.toContain("ran in");
  });

  test.each([
    ["another engine", "dist/src/core/pile.js", (bytes: Buffer) => `${bytes}\n// changed`, /its engine is/],
    [
      "other weights",
      "weights/scat-3.bin",
      (bytes: Buffer) =>
        encodeWeights({ ...decodeWeights(bytes), data: decodeWeights(bytes).data.reverse() }),
      /other weights/,
    ],
  ])("with %s refuses the work", async (_, file, change, refusal) => {
    const { url } = await startServer();
    const copy = scratch();
    for (const part of ["package.json", "dist", "weights"])
      cpSync(join(ROOT, part), join(copy, part), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
    writeFileSync(join(copy, file), change(readFileSync(join(copy, file))));
    const child = spawn(process.execPath, [
      join(copy, "dist/program/cli.js"),
      "worker",
      "--queue",
      url,
      "--workers",
      "1",
    ]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const finished = finishOf(child);
    const { status, stderr } = await cardlab(`bench scat expert --games 100 --queue ${url}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(refusal);
    child.kill("SIGTERM");
    expect((await finished).stderr).toMatch(refusal);
  });

  test("and a run take a password and TLS, and the password is written nowhere", async () => {
    const cwd = scratch();
    const [key, cert] = [join(cwd, "key.pem"), join(cwd, "cert.pem")];
    const request =
      "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    expect(spawnSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert]).status).toBe(0);
    const { port } = await startServer((tlsPort) => [
      ...`--port 0 --tls-port ${tlsPort} --tls-auth-clients no --requirepass open@sesame`.split(" "),
      ...["--tls-cert-file", cert, "--tls-key-file", key],
    ]);
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: cert };
    const plain = `rediss://127.0.0.1:${port}`;
    const withPassword = `rediss://:open%40sesame@127.0.0.1:${port}`;
    const worker = await startWorker(plain, "", { ...env, CARDLAB_QUEUE_PASSWORD: "open@sesame" });
    const bench = "bench scat --games 100";
    const runs = await Promise.all([
      cardlab(`${bench} --out a --queue ${withPassword}`, { cwd, env }),
      cardlab(`${bench} --out b --queue`, { cwd, env: { ...env, CARDLAB_QUEUE: withPassword } }),
      cardlab(`${bench} --queue ${withPassword.replace("open", "shut")}`, { env }),
      cardlab(`${bench} --queue ${withPassword}`),
      cardlab(`${bench} --qeue=${withPassword}`),
      cardlab(`${bench} --queue ${withPassword}/x`),
    ]);
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 1, 1, 2, 2]);
    expect(runs[2].stderr).toContain("refused the password");
    expect(runs[3].stderr).toContain("NODE_EXTRA_CA_CERTS");
    worker.child.kill("SIGTERM");
    const written = ["a", "b"].flatMap((run) =>
      readdirSync(join(cwd, run)).map((name) => readText(cwd, run, name)),
    );
    expect(JSON.stringify([runs, await worker.finished, written])).not.toContain("sesame");
  });
});

describe("a server that cannot be reached is a clear error, and no folder is made", () => {
  test.each(["bench scat --out run", "worker"])("%s, where nothing listens", async (command) => {
    const cwd = scratch();
    const port = await freePort();
    const { status, stderr } = await cardlab(`${command} --queue redis://127.0.0.1:${port}`, { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`^error: cannot use the queue at 127.0.0.1:${port}: ECONNREFUSED.*\n$`),
    );
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("where something listens and never answers", async () => {
    const silent = createServer((socket) => socket.on("error", () => undefined)).listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => void silent.close());
    const { status, stderr } = await cardlab(
      `bench scat --queue redis://127.0.0.1:${(silent.address() as AddressInfo).port}`,
    );
    expect(status).toBe(1);
    expect(stderr).toContain("no answer");
  });
});
