/** @deprecated They are in commands/grade/tiers.ts. */
export const WINNABLE_TIERS = ["easy", "medium", "hard", "brutal"] as const;
