// A first-layer sum that several positions share, so that evaluating each costs only the inputs in which they differ.
import type { Kernel } from "./kernel.js";
import { FIRST_FREE_SLOT, SLOTS, ZERO_SLOT } from "./memory.js";

const MOST_OWN_INPUTS = 256;

/** By kernel, the first slot that no accumulator has. */
const freeSlots = new WeakMap<Kernel, number>();

function claimSlot(kernel: Kernel): number {
  const slot = freeSlots.get(kernel) ?? FIRST_FREE_SLOT;
  if (slot === SLOTS) throw new RangeError(`a kernel has room for ${SLOTS - FIRST_FREE_SLOT} accumulators.`);
  freeSlots.set(kernel, slot + 1);
  return slot;
}

/** Some inputs, on top of those of a parent. Their rows are summed when they are first needed. */
export class Accumulator {
  private readonly own = new Int32Array(MOST_OWN_INPUTS);
  private count = 0;
  private summed = false;
  private readonly slot: number;
  private readonly unit: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly parent?: Accumulator,
  ) {
    this.slot = claimSlot(kernel);
    this.unit = 1 / kernel.unit;
  }

  /** An accumulator must be cleared whenever its parent is. */
  clear(): void {
    this.count = 0;
    this.summed = false;
  }

  /** No input may be added between `output` and the next `clear`. */
  add(input: number): void {
    this.own[this.count++] = input;
  }

  /** One of the network's outputs, with the inputs of `extra` on as well. */
  output(output: number, extra: Int32Array): number {
    const { kernel } = this;
    const { inputs } = kernel;
    const slot = this.summed ? this.slot : this.sum();
    for (let index = 0; index < extra.length; index++) inputs[index] = extra[index];
    return kernel.evaluate(slot, extra.length, output) * this.unit;
  }

  /** For training: writes its parent's inputs and its own into `list`, and returns how many. */
  listInto(list: Int32Array): number {
    const before = this.parent?.listInto(list) ?? 0;
    for (let index = 0; index < this.count; index++) list[before + index] = this.own[index];
    return before + this.count;
  }

  private sum(): number {
    if (this.summed) return this.slot;
    const { kernel, own, count } = this;
    const { inputs } = kernel;
    const from = this.parent?.sum() ?? ZERO_SLOT;
    for (let index = 0; index < count; index++) inputs[index] = own[index];
    kernel.sum(this.slot, from, count);
    this.summed = true;
    return this.slot;
  }
}
