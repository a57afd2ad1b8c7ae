// V8's flags belong to the whole process, so they are set only in one that is cardlab's own.
import { setFlagsFromString } from "node:v8";

/** A move passes through more small functions than V8 would inline by default. More than this only compiles slower. */
const MORE_INLINING =
  "--max-inlined-bytecode-size=1000 --max-inlined-bytecode-size-cumulative=7000 --max-inlined-bytecode-size-absolute=12000";

let isOwn = false;

/** Says that this process is cardlab's, and not a library caller's. */
export function ownProcess(): void {
  isOwn = true;
}

export function isOwnProcess(): boolean {
  return isOwn;
}

/** Call it once threads have loaded their code: V8 refuses bytecode that was compiled under other flags, even Node's own. */
export function tuneV8(): void {
  if (isOwn) setFlagsFromString(MORE_INLINING);
}
