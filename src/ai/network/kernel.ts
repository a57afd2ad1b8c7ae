// A value network's arithmetic, behind one interface: SIMD integers, plain integers, or SIMD floats for training.
import { KERNEL_BASE64 } from "./assembly/compiled.js";
import { INPUTS_ADDRESS, MOST_INPUTS, SLOTS, SLOTS_ADDRESS } from "./memory.js";
import { layoutOf, type NetworkShape, unitOf } from "./shape.js";

export interface Kernel {
  /** The caller lists inputs here before each call. `~input` turns an input off. */
  readonly inputs: Int32Array;
  /** What `evaluate` returns for an output of 1. */
  readonly unit: number;
  /** Slot `to` becomes slot `from`, changed by `count` inputs. */
  sum(to: number, from: number, count: number): void;
  /** An output (by default the first) as a whole number, for slot `from` changed by `count` inputs. */
  evaluate(from: number, count: number, output?: number): number;
}

export interface TrainingKernel extends Kernel {
  readonly weights: Float32Array;
  /** An output for exactly the `count` inputs. */
  predict(count: number, output: number): number;
  /**
   * Straight after `predict`, and with its arguments: adds `step` times the output's gradient to the weights.
   * The output's own weights move by `outputPace` times as much.
   */
  correct(count: number, output: number, step: number, outputPace: number): void;
}

interface Exports extends Pick<TrainingKernel, "predict" | "correct"> {
  readonly memory: WebAssembly.Memory;
  configure(...shapeAndAddresses: number[]): void;
  readonly sumIntegers: Kernel["sum"];
  readonly evaluateIntegers: Kernel["evaluate"];
  readonly sumFloats: Kernel["sum"];
  readonly evaluateFloats: Kernel["evaluate"];
}

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

/** `size` is the bytes in a weight. */
function instantiate(shape: NetworkShape, size: number): Exports & { inputs: Int32Array; start: number } {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  const exports = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const { secondLayer, secondBias, outputLayer, outputBias, firstLayer, count } = layoutOf(shape);
  const start = SLOTS_ADDRESS + SLOTS * shape.first * size;
  const parts = [secondLayer, secondBias, outputLayer, outputBias, firstLayer];
  exports.memory.grow(Math.ceil((start + count * size) / PAGE_BYTES));
  exports.configure(
    shape.first * size,
    shape.second,
    shape.fractionBits,
    ...parts.map((place) => start + place * size),
  );
  return { ...exports, inputs: new Int32Array(exports.memory.buffer, INPUTS_ADDRESS, MOST_INPUTS), start };
}

/** Throws where WebAssembly SIMD is missing or forbidden. */
export function simdKernel(shape: NetworkShape, weights: Int16Array): Kernel {
  const { memory, inputs, start, sumIntegers, evaluateIntegers } = instantiate(shape, 2);
  new Int16Array(memory.buffer, start).set(weights);
  return { inputs, unit: unitOf(shape), sum: sumIntegers, evaluate: evaluateIntegers };
}

export function trainingKernel(shape: NetworkShape): TrainingKernel {
  const { memory, inputs, start, sumFloats, evaluateFloats, predict, correct } = instantiate(shape, 4);
  const weights = new Float32Array(memory.buffer, start, layoutOf(shape).count);
  return { inputs, unit: unitOf(shape), sum: sumFloats, evaluate: evaluateFloats, weights, predict, correct };
}
