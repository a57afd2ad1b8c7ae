// Joins lessons that all began from the same parameters. Their mean change alone would learn from one lesson's
// worth of games, so it is taken with Nesterov momentum (blockwise model-update filtering).

export interface OptimizerState {
  /** Where the next lessons start. */
  readonly parameters: Float32Array;
  readonly velocity: Float32Array;
  /** Of the parameters over the last rounds. It is what the weights file gets. */
  readonly average: Float32Array;
}

export function startOptimizer(parameters: Float32Array): OptimizerState {
  return { parameters, velocity: new Float32Array(parameters.length), average: parameters.slice() };
}

/** `taught` are the parameters after each lesson. `share` is the weight of this round in the average. */
export function stepOptimizer(
  { parameters, velocity, average }: OptimizerState,
  taught: readonly Float32Array[],
  momentum: number,
  share: number,
): void {
  const sum = new Float64Array(parameters.length);
  for (const after of taught) for (let place = 0; place < sum.length; place++) sum[place] += after[place];
  for (let place = 0; place < sum.length; place++) {
    const mean = sum[place] / taught.length;
    velocity[place] = momentum * velocity[place] + mean - parameters[place];
    parameters[place] = mean + momentum * velocity[place];
    average[place] += share * (mean - average[place]);
  }
}
