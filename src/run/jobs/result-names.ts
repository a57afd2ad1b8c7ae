/** By `Outcome`, as files and programs are told it. */
export const RESULT_NAMES = ["loss", "draw", "win"] as const;
