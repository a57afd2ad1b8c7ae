// What the server's errors mean. A lost connection mends itself. A server that says no does not.
import { messageOf } from "../../core/errors.js";

/** The server is starting, or running a long script. */
export function isPassing(error: unknown): boolean {
  return /^(LOADING|BUSY|NOSCRIPT)\b/.test(messageOf(error));
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/NOAUTH|WRONGPASS|\bAUTH\b/, "it refused the password. Give it in the URL or in CARDLAB_QUEUE_PASSWORD"],
  [
    /READONLY|UNBLOCKED|MASTERDOWN|read.only/,
    "it is a read-only replica. Give the address of the primary server",
  ],
  [/CROSSSLOT|CLUSTERDOWN|^MOVED|cluster mode/, "it is part of a cluster. Use a server without cluster mode"],
  [/\bOOM\b/, "it is out of memory. Raise its maxmemory, or use another server"],
  [/wrong number of arguments/, "it is too old. Use Valkey, or Redis 6.2 or later"],
];

/** The cause and the fix, if `error` is the server's own refusal of a command. */
export function refusalIn(error: unknown): string | undefined {
  const message = messageOf(error).replace(/\.? script: .*|\.$/s, "");
  if (!(error instanceof Error) || error.name !== "ReplyError" || isPassing(error)) return undefined;
  const known = CAUSES.find(([pattern]) => pattern.test(message));
  if (known !== undefined) return known[1];
  return /NOPERM|ACL|can't (run|access)/.test(message)
    ? `${message}. The user needs the rights ~cardlab* +@all -@dangerous`
    : `it answered: ${message}`;
}
