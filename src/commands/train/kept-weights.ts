// Weights that a run makes unasked are kept twice: in the user's cache for the next run, and in this run's folder for good.
import { join, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import type { Json } from "../../core/game.js";
import { decodeWeights, encodeWeights, type Weights } from "../../core/weights.js";
import { sha256 } from "../../run/hash.js";
import { objectOf } from "../../run/load/objects.js";
import { holdWeights, readWeightsBytes } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import type { GameSpec, WeightsSpec } from "../../run/spec.js";
import { cacheFolder } from "../../run/store/cache.js";
import { makeFolder } from "../../run/store/make-folder.js";
import { writeFile } from "../../run/store/write-file.js";

const NAME_LENGTH = 16;

const REASONS = {
  expert: "Training an expert for this game, since it has none yet.",
  adapted: "Adapting the learned weights, so that they play well under these rules.",
  calibrated: "Calibrating the expert's chances, since they were never checked under these rules.",
};
const ONCE = "It may take minutes, and is kept for next time.";

/** No hash tells one game that was given as an object from another, so its weights last only as long as it does. */
const ofObjects = new WeakMap<object, Map<string, Uint8Array>>();

/** The file, if it is whole and was made for `name`. Any other is simply made again. */
function readIntact(path: string, name: string): Uint8Array | undefined {
  try {
    const bytes = readWeightsBytes(path);
    return decodeWeights(bytes).header.details.keptAs === name ? bytes : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function cache(run: Run, name: string, bytes: Uint8Array): void {
  try {
    makeFolder(cacheFolder());
    writeFile(join(cacheFolder(), name), bytes);
  } catch (error) {
    run.warn(
      `the new weights could not be kept for next time: ${messageOf(error)} CARDLAB_CACHE names another folder.`,
    );
  }
}

function memoryOf({ name, source }: GameSpec): Map<string, Uint8Array> | undefined {
  if (source.kind !== "object") return undefined;
  const object = objectOf(source, name);
  if (!ofObjects.has(object)) ofObjects.set(object, new Map());
  return ofObjects.get(object);
}

/** The weights that `recipe` names, from where they were kept or else from `make`, which is given a key for the checkpoint. */
export async function keptWeights(
  run: Run,
  game: GameSpec,
  recipe: readonly [kind: keyof typeof REASONS, ...Json[]],
  make: (key: string) => Promise<Weights>,
): Promise<WeightsSpec> {
  const { folder } = run;
  const name = `${recipe[0]}-${sha256(JSON.stringify(recipe)).slice(0, NAME_LENGTH)}.bin`;
  const [memory, cached] = [memoryOf(game), join(cacheFolder(), name)];
  const known = memory === undefined ? readIntact(cached, name) : memory.get(name);
  let bytes = (folder?.resumed ? readIntact(folder.pathOf(name), name) : undefined) ?? known;
  if (bytes === undefined) {
    const { header, data } = await run.unasked(`${REASONS[recipe[0]]} ${ONCE}`, () => make(name));
    bytes = encodeWeights({ header: { ...header, details: { ...header.details, keptAs: name } }, data });
  }
  memory?.set(name, bytes);
  if (known === undefined && memory === undefined) cache(run, name, bytes);
  run.keepFile(name, bytes);
  run.drop(name);
  return { ...holdWeights(bytes), name: folder === undefined ? cached : resolve(folder.pathOf(name)) };
}
