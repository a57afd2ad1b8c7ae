// The integer kernel without WebAssembly. It wraps and rounds as assembly/ does, so it picks the same moves.
import type { Kernel } from "./kernel.js";
import { MOST_INPUTS, NO_INPUT, SLOTS, WORK_SLOT } from "./memory.js";
import { type Layout, layoutOf, type NetworkShape, pairedPlace, unitOf } from "./shape.js";

export class PlainKernel implements Kernel {
  readonly inputs = new Int32Array(MOST_INPUTS);
  readonly unit: number;
  private readonly layout: Layout;
  private readonly slots: Int16Array;
  private readonly secondSums: Int32Array;

  constructor(
    private readonly shape: NetworkShape,
    private readonly weights: Int16Array,
  ) {
    this.unit = unitOf(shape);
    this.layout = layoutOf(shape);
    this.slots = new Int16Array(SLOTS * shape.first);
    this.secondSums = new Int32Array(shape.second);
  }

  sum(to: number, from: number, count: number): void {
    const { slots, weights } = this;
    const { first } = this.shape;
    const target = to * first;
    slots.copyWithin(target, from * first, (from + 1) * first);
    for (let index = 0; index < count; index++) {
      const input = this.inputs[index];
      if (input === NO_INPUT) continue;
      const sign = input < 0 ? -1 : 1;
      const row = this.layout.firstLayer + (input < 0 ? ~input : input) * first;
      for (let unit = 0; unit < first; unit++) slots[target + unit] += sign * weights[row + unit];
    }
  }

  evaluate(from: number, count: number, output = 0): number {
    this.sum(WORK_SLOT, from, count);
    return this.shape.second === 0 ? this.fromFirstLayer(output) : this.fromSecondLayer(output);
  }

  private fromFirstLayer(output: number): number {
    const { slots, weights } = this;
    const { first } = this.shape;
    const row = this.layout.outputLayer + output * first;
    let total = 0;
    for (let unit = 0; unit < first; unit++)
      total = (total + Math.max(0, slots[WORK_SLOT * first + unit]) * weights[row + unit]) | 0;
    return total;
  }

  private fromSecondLayer(output: number): number {
    const { slots, weights, secondSums, layout } = this;
    const { first, second, fractionBits } = this.shape;
    secondSums.fill(0);
    for (let unit = 0; unit < first; unit++) {
      const value = slots[WORK_SLOT * first + unit];
      if (value <= 0) continue;
      const row = layout.secondLayer + pairedPlace(second, unit, 0);
      for (let next = 0; next < second; next++) secondSums[next] += value * weights[row + 2 * next];
    }
    let total = 0;
    for (let unit = 0; unit < second; unit++) {
      const value = Math.max(0, (secondSums[unit] >> fractionBits) + weights[layout.secondBias + unit]);
      total = (total + Math.imul(value, weights[layout.outputLayer + output * second + unit])) | 0;
    }
    return (total >> fractionBits) + weights[layout.outputBias + output];
  }
}
