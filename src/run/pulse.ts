// A few integers in which a thread says what it is doing. They lie in shared memory, so the pool can read
// them when that thread hangs or dies.
import { PROGRESS_LENGTH } from "../core/referee.js";

/** The referee's own places come first. */
export const GAME = PROGRESS_LENGTH;
export const BOT_INDEX = GAME + 1;
export const TASK = GAME + 2;
/** Rises during work that makes no move, such as awaiting a program, so that the pool's time-out does not fire. */
export const HEARTBEAT = GAME + 3;

/** In `GAME`: no game is being played, so there is no move to time. */
export const IDLE = -1;

/** This thread's pulse. It fills cache lines of its own, so that threads do not slow each other. */
export const pulse = new Int32Array(new SharedArrayBuffer(256)).fill(IDLE);
