// A network's weights: as training starts them, and to and from the 16-bit integers of a weights file.
import { InputError } from "../../core/errors.js";
import type { Learner } from "../../core/kit/learner.js";
import { Random } from "../../core/random.js";
import type { Weights } from "../../core/weights.js";
import { type Kernel, simdKernel } from "./kernel.js";
import { PlainKernel } from "./plain-kernel.js";
import { type EarlierShape, layoutOf, type NetworkShape, pairedPlace } from "./shape.js";

const LARGEST_WEIGHT = 0x7fff;

/** How far from 0 an untrained weight of each layer may lie. */
export interface Spreads {
  readonly first: number;
  readonly second?: number;
  readonly output: number;
}

/** Biases start at 0. */
export function initialWeights(shape: NetworkShape, spreads: Spreads, random: Random): Float32Array {
  const { secondBias, outputLayer, outputBias, firstLayer, count } = layoutOf(shape);
  const spreadAt = (place: number): number => {
    if (place < secondBias) return spreads.second ?? 0;
    if (place >= outputLayer && place < outputBias) return spreads.output;
    return place >= firstLayer ? spreads.first : 0;
  };
  return Float32Array.from({ length: count }, (_, place) => spreadAt(place) * (2 * random.fraction() - 1));
}

/** Where the weight at `place` among the floats lies among the integers. */
function storedPlace({ first, second }: NetworkShape, place: number): number {
  return place < first * second ? pairedPlace(second, Math.floor(place / second), place % second) : place;
}

/** The data of a weights file, low byte first. */
export function quantize(shape: NetworkShape, parameters: Float32Array): Uint8Array {
  const integers = new Int16Array(parameters.length);
  for (let place = 0; place < parameters.length; place++) {
    const rounded = Math.round(parameters[place] * (1 << shape.fractionBits));
    integers[storedPlace(shape, place)] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, rounded));
  }
  return new Uint8Array(integers.buffer);
}

/** The integers of an `earlier` network in the places of `shape`, which then gives the same outputs. */
function widen(integers: Int16Array, earlier: EarlierShape, shape: NetworkShape): Int16Array {
  const [from, to] = [layoutOf(earlier), layoutOf(shape)];
  const wide = new Int16Array(to.count);
  const copy = (source: number, target: number, length: number): void =>
    wide.set(integers.subarray(source, source + length), target);
  const { first, second, outputs } = earlier;
  copy(from.secondLayer, to.secondLayer, first * second);
  copy(from.secondBias, to.secondBias, second);
  copy(from.outputBias, to.outputBias, second && outputs);
  for (let output = 0; output < shape.outputs; output++) {
    const [source, row] = [earlier.outputOf?.(output) ?? output, second || first];
    if (source < outputs)
      copy(from.outputLayer + source * row, to.outputLayer + output * (second || shape.first), row);
  }
  for (let input = 0; input < earlier.inputs; input++)
    copy(
      from.firstLayer + input * first,
      to.firstLayer + (earlier.placeOf?.(input) ?? input) * shape.first,
      first,
    );
  const coarser = 1 << (earlier.fractionBits - shape.fractionBits);
  return coarser === 1
    ? wide
    : wide.map((weight) => Math.sign(weight) * Math.round(Math.abs(weight) / coarser));
}

/** The network that the weights were made for: `shape`, or one before it. */
function storedShape(shape: NetworkShape, weights: Weights | undefined): EarlierShape {
  const { name } = shape;
  if (weights === undefined)
    throw new InputError(`this bot needs weights for the network ${name}. \`cardlab train\` makes them.`);
  const { header, data } = weights;
  const train = `\`cardlab train ${header.game} --network ${name}\``;
  const stored = [shape, ...(shape.earlier ?? [])].find((each) => each.name === header.network);
  if (stored === undefined) {
    throw new InputError(
      `these weights are for the network ${header.network}, and this bot needs ${name}. ${train} makes them.`,
    );
  }
  if (data.length !== layoutOf(stored).count * Int16Array.BYTES_PER_ELEMENT)
    throw new InputError(`these weights do not fit the network ${stored.name}. ${train} makes new ones.`);
  return stored;
}

function integersOf(shape: NetworkShape, weights: Weights | undefined): Int16Array {
  const stored = storedShape(shape, weights);
  const { data } = weights as Weights;
  const integers = new Int16Array(data.buffer, data.byteOffset, layoutOf(stored).count);
  return stored === shape ? integers : widen(integers, stored, shape);
}

export function dequantize(shape: NetworkShape, weights: Weights): Float32Array {
  const integers = integersOf(shape, weights);
  return Float32Array.from(
    integers,
    (_, place) => integers[storedPlace(shape, place)] / (1 << shape.fractionBits),
  );
}

/** The parameters to train on from. A unit of zeros never learns, so those that `weights` lack get random inputs. */
function warmStart(shape: NetworkShape, spreads: Spreads, weights: Weights): Float32Array {
  const parameters = dequantize(shape, weights);
  const untrained = initialWeights(shape, spreads, new Random(0));
  const { firstLayer, count } = layoutOf(shape);
  const { first } = storedShape(shape, weights);
  for (let row = firstLayer; row < count; row += shape.first)
    parameters.set(untrained.subarray(row + first, row + shape.first), row + first);
  return parameters;
}

/** The fastest kernel that runs here. Throws an `InputError` unless the weights are for this network. */
export function loadKernel(shape: NetworkShape, weights: Weights | undefined): Kernel {
  const integers = integersOf(shape, weights);
  if (typeof WebAssembly === "undefined") return new PlainKernel(shape, integers);
  try {
    return simdKernel(shape, integers);
  } catch {
    // An old browser has no SIMD, and a page's security policy may forbid WebAssembly.
    return new PlainKernel(shape, integers);
  }
}

/** The members of a `Learner` that follow from its network's shape. */
export function learnerWeights(
  shape: NetworkShape,
  spreads: Spreads,
): Pick<Learner, "network" | "earlier" | "initialize" | "import" | "widen" | "export"> {
  return {
    network: shape.name,
    earlier: shape.earlier?.map(({ name }) => name),
    initialize: (_rules, random) => initialWeights(shape, spreads, random),
    import: (_rules, weights) => warmStart(shape, spreads, weights),
    widen(parameters) {
      if (parameters.length === layoutOf(shape).count) return parameters;
      const earlier = shape.earlier?.find((each) => layoutOf(each).count === parameters.length);
      if (earlier === undefined) return undefined;
      const header = { game: "", rules: {}, range: {}, network: earlier.name, command: "", details: {} };
      return warmStart(shape, spreads, { header, data: quantize(earlier, parameters) });
    },
    export: (_rules, parameters) => ({
      data: quantize(shape, parameters),
      details: { layers: [shape.first, shape.second].filter((units) => units > 0) },
    }),
  };
}
