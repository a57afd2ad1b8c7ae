import { InputError } from "../../core/errors.js";
import type { FileSource } from "../spec.js";
import { bundleFile } from "./bundle.js";
import { describeThrown, importBundle } from "./module.js";
import { harmInLoading } from "./trial.js";

/** Bundles and runs a file that the user named, and gives its default export. */
export async function openUsersFile(path: string): Promise<{ source: FileSource; exported: unknown }> {
  const source = await bundleFile(path);
  const harm = await harmInLoading(source);
  if (harm !== undefined) {
    throw new InputError(`${path} ${harm} as it was loaded. The top of a file should only declare things.`);
  }
  try {
    return { source, exported: (await importBundle(source)).default };
  } catch (error) {
    throw new InputError(`${path} failed as it was loaded: ${describeThrown(error)}.`);
  }
}
