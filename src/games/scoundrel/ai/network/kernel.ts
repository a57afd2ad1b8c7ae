// The network's arithmetic, behind one interface: SIMD integers, plain integers, or SIMD floats for training.
import { KERNEL_BASE64 } from "./assembly/compiled.js";
import { INPUTS_ADDRESS, MOST_INPUTS, WEIGHTS_ADDRESS } from "./shape.js";

export interface Kernel {
  /** The caller lists inputs here before each call. `~input` turns an input off. */
  readonly inputs: Int32Array;
  /** Slot `to` becomes slot `from`, changed by `count` inputs. */
  sum(to: number, from: number, count: number): void;
  /** The log-odds of winning, in 1,024ths, for slot `from` changed by `count` inputs. */
  evaluate(from: number, count: number): number;
}

export interface TrainingKernel extends Kernel {
  readonly weights: Float32Array;
  /** Moves the chance of winning for exactly the `count` inputs towards `target`. */
  learn(count: number, target: number, rate: number): void;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly sumIntegers: Kernel["sum"];
  readonly evaluateIntegers: Kernel["evaluate"];
  readonly sumFloats: Kernel["sum"];
  readonly evaluateFloats: Kernel["evaluate"];
  readonly learn: TrainingKernel["learn"];
}

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

function instantiate(weightBytes: number): Exports {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  const exports = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  exports.memory.grow(Math.ceil((WEIGHTS_ADDRESS + weightBytes) / PAGE_BYTES));
  return exports;
}

/** Throws where WebAssembly SIMD is missing or forbidden. */
export function simdKernel(weights: Int16Array): Kernel {
  const { memory, sumIntegers, evaluateIntegers } = instantiate(weights.byteLength);
  new Int16Array(memory.buffer, WEIGHTS_ADDRESS).set(weights);
  const inputs = new Int32Array(memory.buffer, INPUTS_ADDRESS, MOST_INPUTS);
  return { inputs, sum: sumIntegers, evaluate: evaluateIntegers };
}

export function trainingKernel(weightCount: number): TrainingKernel {
  const { memory, sumFloats, evaluateFloats, learn } = instantiate(
    weightCount * Float32Array.BYTES_PER_ELEMENT,
  );
  const inputs = new Int32Array(memory.buffer, INPUTS_ADDRESS, MOST_INPUTS);
  const weights = new Float32Array(memory.buffer, WEIGHTS_ADDRESS, weightCount);
  return { inputs, sum: sumFloats, evaluate: evaluateFloats, weights, learn };
}
