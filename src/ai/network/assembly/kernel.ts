// The value network in WebAssembly SIMD: 16-bit integers for play, and floats for training. plain-kernel.ts gives
// the same integers without it.
export { correct } from "./backward";
export { evaluateFloats, evaluateIntegers, predict, sumFloats, sumIntegers } from "./forward";
export { configure } from "./layers";
