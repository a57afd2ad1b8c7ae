import { gzipSync } from "node:zlib";
import type { Replay } from "./replay.js";

/** One frame is much like the last, so gzip leaves a few percent. The page unpacks a replay when it is opened. */
export function packReplay(replay: Replay): string {
  return gzipSync(JSON.stringify(replay)).toString("base64");
}
