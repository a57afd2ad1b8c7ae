import { InputError } from "../../core/errors.js";
import type { FileSource } from "../spec.js";
import { trial } from "../workers/remote.js";
import { bundleFile } from "./bundle.js";
import { describeThrown, importBundle } from "./module.js";

const LOAD_SECONDS = 10;
const harmless = new Set<string>();

/** Bundles and runs a file that the user named, and gives its default export. */
export async function openUsersFile(path: string): Promise<{ source: FileSource; exported: unknown }> {
  const source = await bundleFile(path);
  const harm = harmless.has(source.hash)
    ? undefined
    : await trial("run/workers/job-worker", source, LOAD_SECONDS);
  if (harm !== undefined) {
    throw new InputError(`${path} ${harm} as it was loaded. The top of a file should only declare things.`);
  }
  harmless.add(source.hash);
  try {
    return { source, exported: (await importBundle(source)).default };
  } catch (error) {
    throw new InputError(`${path} failed as it was loaded: ${describeThrown(error)}.`);
  }
}
