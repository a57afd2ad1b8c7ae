import { addCount, type Histogram } from "../../stats/tally.js";

const REACH = 1024;

/** Builds a histogram quickly: values near 0 are counted in an array, and the rest by key. */
export class Counter {
  private readonly near = new Int32Array(2 * REACH);
  private readonly far: Histogram = {};

  /** Returns whether this is the first time that `value` is counted. */
  add(value: number): boolean {
    if (value >= -REACH && value < REACH) return this.near[value + REACH]++ === 0;
    addCount(this.far, value);
    return this.far[value] === 1;
  }

  histogram(): Histogram {
    const histogram = { ...this.far };
    for (let index = 0; index < this.near.length; index++) {
      if (this.near[index] > 0) histogram[index - REACH] = this.near[index];
    }
    return histogram;
  }
}
