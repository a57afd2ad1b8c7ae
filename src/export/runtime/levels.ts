// What every module has. Like each file of calls, its declarations are copied into the module's, without the imports.
import { manifest } from "made:supplies";
import { adapt } from "./adaptive.js";
import type { Adaptive, AdaptiveOptions } from "./api.js";

/** Difficulty that follows one player. */
export function createAdaptive(options: AdaptiveOptions): Adaptive {
  return adapt(manifest, options);
}
