import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

/**
 * Makes a folder and its parents, and throws if a file is in the way. Node's own recursive mkdir never returns
 * for some paths that cannot exist, such as those under /proc.
 */
export function makeFolder(given: string): void {
  const path = resolve(given);
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolder(parent);
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
  }
}
