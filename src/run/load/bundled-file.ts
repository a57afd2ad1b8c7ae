// A strategy does not know its file, which `export` needs to leave the other bots out, and `--resume` to see an edit.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Strategy } from "../../core/strategy.js";
import { sha256 } from "../hash.js";
import { packagePath } from "../package.js";
import type { BotSpec } from "../spec.js";

/** The compiled file, and the name under which it exports the strategy. */
export async function findBundled(
  name: string,
  game: string,
): Promise<{ path: string; key: string } | undefined> {
  const files = readdirSync(packagePath("dist/strategies"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((path) => path.endsWith(".js")).sort()) {
    const path = packagePath("dist/strategies", file);
    const exported: Record<string, Partial<Strategy>> = await import(pathToFileURL(path).href);
    const key = Object.keys(exported).find(
      (each) => exported[each].name === name && exported[each].games?.includes(game),
    );
    if (key !== undefined) return { path, key };
  }
  return undefined;
}

/** By name, the hash of each bundled bot's file. It notices a bot that was edited in a clone. */
export function bundledHashes(bots: readonly BotSpec[], game: string): Record<string, string> {
  const root = packagePath("dist/strategies");
  const folders = ["", ...readdirSync(root).filter((folder) => game.startsWith(folder))];
  const hashes: Record<string, string> = {};
  for (const { name } of bots.filter(({ source }) => source.kind === "bundled")) {
    const path = folders.map((folder) => join(root, folder, `${name}.js`)).findLast(existsSync);
    if (path !== undefined) hashes[name] = sha256(readFileSync(path, "utf8").replaceAll("\r", ""));
  }
  return hashes;
}
