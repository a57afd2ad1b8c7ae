// A few integers in which a thread says what it is doing. They lie in shared memory, so the pool can read
// them when that thread hangs or dies.
import { writeSync } from "node:fs";
import { getEnvironmentData } from "node:worker_threads";
import { ACTIVE_SEAT, PROGRESS_LENGTH } from "../../core/referee.js";

/** The referee's own places come first. */
export const GAME = PROGRESS_LENGTH;
export const BOT_INDEX = GAME + 1;
export const TASK = GAME + 2;
/** Rises during work that makes no move, such as awaiting a program, so that the pool's time-out does not fire. */
export const HEARTBEAT = GAME + 3;
export const ACTIVITY_LENGTH = HEARTBEAT + 1;

/** In `GAME`: no game is being played, so there is no move to time. */
export const IDLE = -1;

/** Set for the threads of a process that is expected to die, and was given `TRACE_FILE`. */
export const TRACING = "cardlab tracing";
const TRACE_FILE = 4;

/** It fills cache lines of its own, so that threads do not slow each other. */
export const sharedActivity = new Int32Array(new SharedArrayBuffer(256)).fill(IDLE);

/** Also writes the activity to the file whenever other code is about to run. That is slow, but outlasts an abort. */
function traced(integers: Int32Array): Int32Array {
  return new Proxy(integers, {
    set(_, key, value) {
      const place = Number(key);
      integers[place] = value;
      if (place === ACTIVE_SEAT || place === GAME)
        writeSync(TRACE_FILE, integers, 0, ACTIVITY_LENGTH * integers.BYTES_PER_ELEMENT, 0);
      return true;
    },
  });
}

/** This thread's activity. */
export const activity = getEnvironmentData(TRACING) ? traced(sharedActivity) : sharedActivity;
