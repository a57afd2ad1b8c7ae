import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { VERSION } from "../package.js";

function usersCache(): string {
  const { env, platform } = process;
  const named = (platform === "win32" ? env.LOCALAPPDATA : env.XDG_CACHE_HOME) ?? "";
  // The XDG specification says that a relative path is invalid, and must be ignored.
  if (isAbsolute(named)) return named;
  const usual = platform === "win32" ? "AppData/Local" : platform === "darwin" ? "Library/Caches" : ".cache";
  return join(homedir(), usual);
}

/** For work that can be done again. Each release has its own, since it may do that work otherwise. */
export function cacheFolder(): string {
  return resolve(process.env.CARDLAB_CACHE || join(usersCache(), "cardlab"), VERSION);
}
