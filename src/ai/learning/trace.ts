// The afterstates that one seat chose, and TD(λ) along them: each is moved towards what the next turned out to be worth.
import { logistic } from "../math.js";
import type { TrainingKernel } from "../network/kernel.js";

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
  inputs = new Int32Array(0);
  count = 0;
  output = 0;
  value = 0;
  /** On `points`: the output that went into `value`. */
  predicted = 0;
  best = 0;
  luck = 0;
}

/** A trace that was closed. */
export interface Episode {
  readonly afterstates: readonly Afterstate[];
  readonly result: number;
}

export class Trace {
  /** The learning rate. */
  rate = 0;
  private readonly afterstates: Afterstate[] = [];
  private length = 0;

  /** With `kept`, it adds each episode to that list. */
  constructor(
    private readonly kernel: TrainingKernel,
    private readonly method: TdMethod,
    private readonly kept?: Episode[],
  ) {}

  /**
   * Notes the afterstate just chosen, whose `count` inputs are listed in the kernel: none if its value is certain.
   * `best` is what the best move was worth as the turn began, so that a random move stays out of earlier targets.
   */
  add(count: number, output: number, value: number, best = value): void {
    if (this.length === this.afterstates.length) this.afterstates.push(new Afterstate());
    const afterstate = this.afterstates[this.length++];
    if (count > afterstate.inputs.length) afterstate.inputs = new Int32Array(count);
    for (let index = 0; index < count; index++) afterstate.inputs[index] = this.kernel.inputs[index];
    afterstate.count = count;
    afterstate.output = output;
    afterstate.value = value;
    afterstate.predicted =
      count > 0 && this.method.scale === "points" ? this.kernel.predict(count, output) : 0;
    afterstate.best = best;
    afterstate.luck = 0;
  }

  /** Adds to the last afterstate's target what luck has since taken from it, such as another seat's good draw. */
  addLuck(luck: number): void {
    if (this.length > 0) this.afterstates[this.length - 1].luck += luck;
  }

  /** Learns from the afterstates so far, of which the last led to `result`, and forgets them. */
  close(result: number): void {
    this.learn(this.afterstates, this.length, result, false);
    if (this.length > 0) this.kept?.push({ afterstates: this.afterstates.splice(0), result });
    this.length = 0;
  }

  /** Learns from an episode again, with each afterstate worth what the network says of it now. */
  replay({ afterstates, result }: Episode): void {
    this.learn(afterstates, afterstates.length, result, true);
  }

  /** Takes one step now, for the `count` inputs that are listed in the kernel. */
  correct(count: number, output: number, error: number): void {
    this.kernel.predict(count, output);
    this.step(count, output, error);
  }

  private learn(afterstates: readonly Afterstate[], length: number, result: number, isAgain: boolean): void {
    const { kernel, method } = this;
    let target = result;
    for (let place = length - 1; place >= 0; place--) {
      const { inputs, count, output, value, predicted, best, luck } = afterstates[place];
      let drift = 0;
      target += luck;
      if (count > 0) {
        for (let index = 0; index < count; index++) kernel.inputs[index] = inputs[index];
        // The steps so far have moved this value too. If that were left out, the steps of a long round would overshoot.
        const said = kernel.predict(count, output);
        const now = method.scale === "points" ? value + said - predicted : logistic(said);
        this.step(count, output, target - now);
        if (isAgain) drift = now - value;
      }
      target = best + drift + method.lambda * (target - value - drift);
    }
  }

  private step(count: number, output: number, error: number): void {
    this.kernel.correct(count, output, this.rate * error, this.method.outputPace ?? 1);
  }
}
