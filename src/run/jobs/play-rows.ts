// The rows of games.csv. They are formatted in the workers, since one thread could not keep up.
import type { Move, Outcome } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import { csvCell } from "../csv.js";
import type { Plan } from "../plan.js";
import type { GameRunner, Watcher } from "./game-runner.js";

export type PlayOptions = {
  /** How many games in a row make one independent sample. */
  readonly unit: number;
  readonly rows: boolean;
  /** Whether the rows have the moves. */
  readonly record: boolean;
};

export const RESULT_NAMES = ["loss", "draw", "win"] as const;

function recordsDeal({ game }: Plan): boolean {
  return game.name === "scoundrel" && game.source.kind === "bundled";
}

export function playColumns(plan: Plan<PlayOptions>): string[] {
  const recorded = recordsDeal(plan) ? ["moves", "deal"] : ["moves"];
  return ["bot", "game", "result", "score", ...(plan.options.record ? recorded : [])];
}

export class PlayRows implements Watcher {
  private readonly lines: string[] = [];
  private readonly labels: readonly string[];
  private moves: string[] = [];

  constructor(
    plan: Plan<PlayOptions>,
    private readonly runner: GameRunner,
  ) {
    this.labels = plan.bots.map((bot) => csvCell(bot.label));
    if (plan.options.record) runner.watcher = this;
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
    if (!(state instanceof ScoundrelState)) return moves;
    // A forfeit may have come before the deal, so the deal is made again.
    state.start(runner.dealSeed(game));
    return `${moves},${formatCards(runner.listedDeal(game) ?? state.deck.deal())}`;
  }
}
