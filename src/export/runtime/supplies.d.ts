// What `export` supplies to the calls of a module. A call's file is left out if the game lacks what it imports.
declare module "made:supplies" {
  type Weights = import("../../core/weights.js").Weights;

  /** The names of the levels, which a module's declarations list. */
  export type LevelName = string;
  export const manifest: import("./manifest.js").Manifest;
  export const game: import("../../core/game.js").AnyGame;
  export const logs: import("../../core/kit/logs.js").LogsPart;
  export const evaluator: import("../../core/kit/evaluator.js").EvaluatorPart;
  export const moveKinds: import("../../core/kit/move-kinds.js").MoveKindsPart;
  export const recording: import("../../core/kit/embed.js").Recording;
  export const solver: import("../../core/kit/solver.js").SolverPart;
  export const strategy: import("../../core/strategy.js").Strategy;
  export function botWeights(): Weights | undefined;
  /** For the module's own rules, and then for any level whose rules those do not cover. */
  export function evaluatorWeights(): Weights[];
}
