// The protocol of docs/programs.md: one game, as lines of JSON. A program sits behind the referee like any bot,
// so it can be told only what its seat may know.

import { NO_CARD } from "../../core/cards.js";
import { type GameEvent, NO_SLOT, NOBODY } from "../../core/events.js";
import type { AnyGame, Json, Move, Outcome } from "../../core/game.js";
import { formatCard } from "../../core/notation.js";
import { Random } from "../../core/random.js";
import type { Bot, BotMaker, Setup } from "../../core/strategy.js";
import { Misbehaviour } from "../fault.js";
import { RESULT_NAMES } from "../jobs/result-names.js";
import type { Program } from "./program.js";

const PROTOCOL = 1;
/** A program's seed fits a signed 32-bit integer, which every language's generator takes. */
const SEEDS = 2 ** 31;

interface Question {
  readonly view: Json;
  readonly legal: readonly string[];
}

export class ProgramBot implements Bot {
  /** Lines that want no answer wait here for the next that does, which saves waking the program for each. */
  private unsent = "";
  private firstQuestion: Question | undefined;
  private readonly game: AnyGame;

  constructor(
    private readonly program: Program,
    { game, rules }: Setup,
    seed: number,
  ) {
    this.game = game;
    this.tell({
      type: "start",
      protocol: PROTOCOL,
      game: game.name,
      rules,
      seed: new Random(seed).below(SEEDS),
    });
  }

  observe({ kind, mine, actor, card, slot, replaced, points }: GameEvent): void {
    this.tell({
      type: "event",
      kind,
      mine,
      actor: actor === NOBODY ? undefined : actor + 1,
      card: card === NO_CARD ? undefined : formatCard(card),
      slot: slot === NO_SLOT ? undefined : slot + 1,
      replaced: replaced === NO_CARD ? undefined : formatCard(replaced),
      points: kind === "score" ? points : undefined,
    });
  }

  choose(view: unknown, legal: readonly Move[]): Move {
    const { game } = this;
    const question = { view: game.describe(view), legal: legal.map((move) => game.formatMove(move)) };
    // A game may describe a view with the view's own arrays, which it reuses.
    this.firstQuestion ??= structuredClone(question);
    return legal[this.ask("choose", question)];
  }

  /** Tells the program how the game ended. A forfeited game has no score. */
  finish(outcome: Outcome, score: number | null): void {
    if (this.firstQuestion === undefined) return;
    this.tell({ type: "end", result: RESULT_NAMES[outcome], score });
    // Only an answer shows that a program has dealt with all before it. Without one, a late line or exit would
    // be blamed on whichever game this process played next. A real position suits even the plainest program.
    try {
      this.ask("ping", this.firstQuestion);
    } catch (fault) {
      if (fault instanceof Misbehaviour) fault.message = `heard the game end, and then ${fault.message}`;
      throw fault;
    }
  }

  private tell(message: object): void {
    this.unsent += `${JSON.stringify(message)}\n`;
  }

  private ask(type: string, question: Question): number {
    this.tell({ type, ...question });
    const lines = this.unsent;
    this.unsent = "";
    try {
      return this.program.ask(lines, question.legal);
    } catch (fault) {
      // The process that knew this game is gone.
      this.firstQuestion = undefined;
      throw fault;
    }
  }
}

export function programBots(program: Program, setup: Setup): BotMaker {
  return (seed) => new ProgramBot(program, setup, seed);
}
