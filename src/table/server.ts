// Starts the playtest server.
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { basename } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../core/errors.js";
import { quote } from "../core/notation.js";
import { causeOf } from "../run/input/files.js";
import { makeRecord, type RecordedPlay, writeRecord } from "../run/logs/records.js";
import { makeFolder } from "../run/store/make-folder.js";
import { Analyst } from "./analyst.js";
import { ownOriginOnly } from "./guards.js";
import { LIMITS } from "./limits.js";
import { Offer } from "./offer.js";
import type { OfferOptions } from "./offered-games.js";
import { createRoutes } from "./routes.js";
import { SavedTables } from "./saved-tables.js";
import { Tables } from "./tables.js";

const TABLE_DEFAULTS = {
  host: "127.0.0.1",
  port: 3131,
  out: "reports/playtests",
  paceMs: 900,
  moveTimeoutMs: 10_000,
};

/** A request is small, so one that takes longer than this to arrive is only holding a connection. */
const RECEIVING_MS = 15_000;

export interface ServeOptions extends OfferOptions, Partial<typeof TABLE_DEFAULTS> {
  /** The address that players use, when a proxy or a tunnel stands in front. */
  readonly origin?: string;
  onSaved?(file: string): void;
}

export interface TableServer {
  readonly url: string;
  /** For other machines, if they can reach it. */
  readonly sharedUrl: string | null;
  /** The folder that finished games are saved in. */
  readonly records: string;
  close(): Promise<void>;
}

function parseOrigin(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InputError(`--origin must be an address such as https://cards.example.org, not ${quote(text)}.`);
}

function checkWritable(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(
      `cannot save records in ${folder}: ${causeOf(error)}. Name another folder with --out.`,
    );
  }
}

/** The adapter's requests only imitate Node's, so the body limit could not copy one that comes in chunks. */
function standard({ url, method, headers, body, signal }: Request): Request {
  return new Request(url, { method, headers, body, signal, duplex: "half" } as RequestInit);
}

/** The default port gives way to any free one, but a port that was asked for does not. */
async function listen(server: Server, host: string, port: number | undefined): Promise<AddressInfo> {
  try {
    await once(server.listen(port ?? TABLE_DEFAULTS.port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && port === undefined) return listen(server, host, 0);
    if (code === "EADDRINUSE") throw new InputError(`port ${port} is in use. Choose another with --port.`);
    if (code === "EACCES") throw new InputError(`port ${port} is reserved. Choose a higher one with --port.`);
    throw new InputError(`cannot listen on ${host}: it is not an address of this machine. Check --host.`);
  }
}

/** Where this machine and others find a server that listens on `address`. */
export function addressesOf({
  address,
  port,
}: Omit<AddressInfo, "family">): Pick<TableServer, "url" | "sharedUrl"> {
  const at = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (address === "::1" || address.startsWith("127.")) return { url: at(address), sharedUrl: null };
  if (address !== "0.0.0.0" && address !== "::") return { url: at(address), sharedUrl: at(address) };
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal);
  return { url: at(TABLE_DEFAULTS.host), sharedUrl: at(outward?.address ?? hostname()) };
}

export async function serveTable(options: ServeOptions = {}): Promise<TableServer> {
  const { host = TABLE_DEFAULTS.host, out = TABLE_DEFAULTS.out, warn = console.warn } = options;
  const { paceMs = TABLE_DEFAULTS.paceMs, moveTimeoutMs = TABLE_DEFAULTS.moveTimeoutMs } = options;
  // Node would take an empty host to mean every address.
  if (host.trim() === "") throw new InputError("--host is empty. Name an address, or leave it out.");
  const origin = options.origin === undefined ? undefined : parseOrigin(options.origin);
  const offer = await Offer.resolve({ ...options, warn });
  checkWritable(out);

  const save = (played: RecordedPlay): string => {
    const record = makeRecord(played);
    try {
      const file = writeRecord(out, record);
      options.onSaved?.(file);
      return `Saved as ${basename(file)}`;
    } catch (error) {
      warn(`cannot save a record in ${out}: ${causeOf(error)}. Here it is:\n${JSON.stringify(record)}`);
      return "The record could not be saved, so it was printed in the server's terminal.";
    }
  };
  const house = { paceMs, moveTimeoutMs, analyst: new Analyst(moveTimeoutMs, warn), save, warn };
  const tables = new Tables(offer, house, new SavedTables(out, warn));
  const originGuard = ownOriginOnly(host, origin);
  const routes = createRoutes({ ...house, offer, tables, originGuard, sharedOrigin: () => sharedUrl });
  const listener = getRequestListener((request, sockets) => routes.fetch(standard(request), sockets), {
    overrideGlobalObjects: false,
  });
  const server = createServer({ requestTimeout: RECEIVING_MS }, listener);
  server.maxConnections = LIMITS.connections;
  const addresses = addressesOf(await listen(server, host, options.port));
  const sharedUrl: string | null = origin?.origin ?? addresses.sharedUrl;

  return {
    url: addresses.url,
    sharedUrl,
    records: out,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      tables.suspendAll();
      house.analyst.close();
      await closed;
    },
  };
}
