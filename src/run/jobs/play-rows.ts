// The rows of games.csv. They are formatted in the workers, since one thread could not keep up.
import type { Move, Outcome } from "../../core/game.js";
import { findPart, type Kit } from "../../core/kit/kit.js";
import type { SolverPart } from "../../core/kit/solver.js";
import { formatCards } from "../../core/notation.js";
import { KITS } from "../../games/index.js";
import type { Plan } from "../plan.js";
import { csvCell } from "../store/csv.js";
import type { GameRunner, Watcher } from "./game-runner.js";
import { RESULT_NAMES } from "./result-names.js";

export type PlayOptions = {
  /** How many games in a row make one independent sample. */
  readonly unit: number;
  readonly rows: boolean;
  /** Whether the rows have the moves. */
  readonly record: boolean;
};

/** A record has its deal in a bundled game that is one deal long, which is one that has a solver. */
function kitWithDeals({ game: { name, source } }: Plan): Kit | undefined {
  return KITS.find(
    ({ game, solver }) => source.kind === "bundled" && game.name === name && solver !== undefined,
  );
}

export function playColumns(plan: Plan<PlayOptions>): string[] {
  const recorded = kitWithDeals(plan) ? ["moves", "deal"] : ["moves"];
  return ["bot", "game", "result", "score", ...(plan.options.record ? recorded : [])];
}

export class PlayRows implements Watcher {
  private readonly lines: string[] = [];
  private readonly labels: readonly string[];
  private moves: string[] = [];

  private constructor(
    plan: Plan<PlayOptions>,
    private readonly runner: GameRunner,
    private readonly solver: SolverPart | undefined,
  ) {
    this.labels = plan.bots.map((bot) => csvCell(bot.label));
    if (plan.options.record) runner.watcher = this;
  }

  static async open(plan: Plan<PlayOptions>, runner: GameRunner): Promise<PlayRows> {
    const kit = plan.options.record ? kitWithDeals(plan) : undefined;
    return new PlayRows(plan, runner, kit && (await findPart(kit, "solver")));
  }

  beforeMove(move: Move): void {
    this.moves.push(this.runner.game.formatMove(move));
  }

  /** Adds the game that was just played. */
  add(botIndex: number, game: number, outcome: Outcome): void {
    const { runner } = this;
    const score = runner.forfeit === undefined ? runner.referee.state.score(runner.seatIn(game)) : "";
    const record = runner.watcher === undefined ? "" : this.record(game);
    this.lines.push(`${this.labels[botIndex]},${game + 1},${RESULT_NAMES[outcome]},${score}${record}\n`);
  }

  text(): string {
    return this.lines.join("");
  }

  private record(game: number): string {
    const { runner } = this;
    const moves = `,${csvCell(this.moves.join(" "))}`;
    this.moves = [];
    const { state } = runner.referee;
    if (this.solver === undefined) return moves;
    // A forfeit may have come before the deal, so the deal is made again.
    state.start(runner.dealSeed(game));
    return `${moves},${formatCards(runner.listedDeal(game) ?? this.solver.dealOf(state))}`;
  }
}
