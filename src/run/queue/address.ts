// Where the queue's server is. The URL may hold a password, so no message ever repeats it.
import { isIP } from "node:net";
import { InputError } from "../../core/errors.js";

const DEFAULT_PORT = 6379;

export interface Address {
  /** `host:port`, which is safe to show. */
  readonly name: string;
  readonly options: {
    readonly host: string;
    readonly port: number;
    readonly db: number;
    readonly username?: string;
    readonly password?: string;
    readonly tls?: { readonly servername?: string };
  };
}

function read(text: string): Address | undefined {
  const url = new URL(text);
  const isPlain = /^rediss?:$/.test(url.protocol) && url.hostname !== "" && url.search + url.hash === "";
  if (!isPlain || !/^\/?\d*$/.test(url.pathname)) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = url.port === "" ? DEFAULT_PORT : Number(url.port);
  return {
    name: `${url.hostname}:${port}`,
    options: {
      host,
      port,
      db: Number(url.pathname.slice(1)),
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || process.env.CARDLAB_QUEUE_PASSWORD || undefined,
      tls: url.protocol === "rediss:" ? { servername: isIP(host) === 0 ? host : undefined } : undefined,
    },
  };
}

/** `true` stands for the URL in the environment variable CARDLAB_QUEUE. */
export function parseAddress(given: string | true): Address {
  const text = given === true ? process.env.CARDLAB_QUEUE : given;
  if (!text)
    throw new InputError("--queue needs a URL, or the environment variable CARDLAB_QUEUE must hold one.");
  try {
    const address = read(text);
    if (address !== undefined) return address;
  } catch {
    // The parser's own message would quote the URL.
  }
  throw new InputError(
    "--queue must have the form redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS. Percent-encode any / ? # or % in a password.",
  );
}
