// A strategy does not know its file, which `export` needs to leave the other bots out, and `--resume` to see an edit.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Strategy } from "../../core/strategy.js";
import { sha256 } from "../hash.js";
import { packagePath } from "../package.js";
import type { BotSpec } from "../spec.js";

/** The compiled file has the bot's name. It lies in the game's folder, or above it if it plays every game. */
function bundledPath(name: string, game: string): string | undefined {
  const root = packagePath("dist/strategies");
  const folders = ["", ...readdirSync(root).filter((folder) => game.startsWith(folder))];
  return folders.map((folder) => join(root, folder, `${name}.js`)).findLast(existsSync);
}

/** The compiled file, and the name under which it exports the strategy. */
export async function findBundled(
  name: string,
  game: string,
): Promise<{ path: string; key: string } | undefined> {
  const path = bundledPath(name, game);
  if (path === undefined) return undefined;
  const url = pathToFileURL(path).href;
  const exported: Record<string, Partial<Strategy>> = await import(/* @vite-ignore */ url);
  const key = Object.keys(exported).find((each) => exported[each].games?.includes(game));
  return key === undefined ? undefined : { path, key };
}

/** By name, the hash of each bundled bot's file. It notices a bot that was edited in a clone. */
export function bundledHashes(bots: readonly BotSpec[], game: string): Record<string, string> {
  const hashes: Record<string, string> = {};
  for (const { name, source } of bots) {
    const path = source.kind === "bundled" && bundledPath(name, game);
    if (path) hashes[name] = sha256(readFileSync(path, "utf8").replaceAll("\r", ""));
  }
  return hashes;
}
