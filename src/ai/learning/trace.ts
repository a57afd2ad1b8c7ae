// The afterstates that one seat chose, and TD(λ) along them: each is moved towards what the next turned out to be worth.
import { logistic } from "../math.js";
import type { TrainingKernel } from "../network/kernel.js";
import { MOST_INPUTS } from "../network/memory.js";

export interface TdMethod {
  /**
   * What an output of the network is. On `log-odds` values are chances, and a step goes down the cross-entropy. On
   * `points` the output corrects a plain count, values are their sum, and a step goes down the squared error.
   */
  readonly scale: "log-odds" | "points";
  /** How far a target looks past the next estimate, from 0 (not at all) to 1 (to the result). */
  readonly lambda: number;
  /** The output sums every unit, so its weights may have to move more slowly than an input's. */
  readonly outputPace?: number;
}

class Afterstate {
  readonly inputs = new Int32Array(MOST_INPUTS);
  count = 0;
  output = 0;
  value = 0;
  best = 0;
  luck = 0;
}

export class Trace {
  /** The learning rate. */
  rate = 0;
  private readonly afterstates: Afterstate[] = [];
  private length = 0;

  constructor(
    private readonly kernel: TrainingKernel,
    private readonly method: TdMethod,
  ) {}

  /**
   * Notes the afterstate just chosen, whose `count` inputs are listed in the kernel: none if its value is certain.
   * `best` is what the best move was worth as the turn began, so that a random move stays out of earlier targets.
   */
  add(count: number, output: number, value: number, best = value): void {
    if (this.length === this.afterstates.length) this.afterstates.push(new Afterstate());
    const afterstate = this.afterstates[this.length++];
    for (let index = 0; index < count; index++) afterstate.inputs[index] = this.kernel.inputs[index];
    afterstate.count = count;
    afterstate.output = output;
    afterstate.value = value;
    afterstate.best = best;
    afterstate.luck = 0;
  }

  /** Adds to the last afterstate's target what luck has since taken from it, such as another seat's good draw. */
  addLuck(luck: number): void {
    if (this.length > 0) this.afterstates[this.length - 1].luck += luck;
  }

  /** Learns from the afterstates so far, of which the last led to `result`, and forgets them. */
  close(result: number): void {
    const { kernel, method } = this;
    let target = result;
    while (this.length > 0) {
      const { inputs, count, output, value, best, luck } = this.afterstates[--this.length];
      target += luck;
      if (count > 0) {
        for (let index = 0; index < count; index++) kernel.inputs[index] = inputs[index];
        const predicted = kernel.predict(count, output);
        this.step(count, output, target - (method.scale === "points" ? value : logistic(predicted)));
      }
      target = best + method.lambda * (target - value);
    }
  }

  /** Takes one step now, for the `count` inputs that are listed in the kernel. */
  correct(count: number, output: number, error: number): void {
    this.kernel.predict(count, output);
    this.step(count, output, error);
  }

  private step(count: number, output: number, error: number): void {
    this.kernel.correct(count, output, this.rate * error, this.method.outputPace ?? 1);
  }
}
