// A strategy does not know its file, which `export` needs to leave the other bots out, and `--resume` to see an edit.
import { readdirSync, readFileSync } from "node:fs";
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
export async function bundledHashes(bots: readonly BotSpec[], game: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const { name, source } of bots) {
    const found = source.kind === "bundled" ? await findBundled(name, game) : undefined;
    if (found !== undefined) hashes[name] = sha256(readFileSync(found.path, "utf8").replaceAll("\r", ""));
  }
  return hashes;
}
