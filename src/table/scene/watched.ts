// A game with a witness in every seat. The playtest server and the replay viewer both play through it.
import type { Card } from "../../core/cards.js";
import { type AnyGame, type GameState, type Move, type Seat, WIN } from "../../core/game.js";
import { Referee } from "../../core/referee.js";
import type { GolfGame } from "../../games/golf/rules/game.js";
import { GolfScorer } from "../../games/golf/rules/scorer.js";
import type { GolfRules } from "../../games/golf/rules/switches.js";
import { scat } from "../../games/scat/rules/game.js";
import { HAND_SIZE, handValue } from "../../games/scat/rules/scoring.js";
import type { ScatRules } from "../../games/scat/rules/switches.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import type { ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import { type DuelSetup, DuelWitness } from "./duel.js";
import { DungeonWitness } from "./dungeon.js";
import type { Result } from "./narration.js";
import type { Scene, Witness } from "./types.js";

/** All chance in one game. */
export interface Dealing {
  readonly seed: number;
  readonly deal?: readonly Card[];
}

function duelSetup(game: AnyGame, rules: object, deckSize: number): DuelSetup {
  if (game.name === scat.name) {
    const worth = (hand: readonly Card[]): number => handValue(hand, rules as ScatRules);
    return { kind: "scat", handSize: HAND_SIZE, deckSize, worth };
  }
  const scorer = new GolfScorer((game as GolfGame).slots, rules as GolfRules);
  return { kind: "golf", handSize: scorer.slots, deckSize, worth: (hand) => scorer.score(hand) };
}

function seatWitnesses(game: AnyGame, rules: object, { deal }: Dealing): Witness[] {
  if (game.name === scoundrel.name) return [new DungeonWitness(rules as ScoundrelRules)];
  const setup = duelSetup(game, rules, (deal ?? game.deck(rules)).length);
  return [new DuelWitness(setup, 0), new DuelWitness(setup, 1)];
}

export class WatchedGame {
  readonly referee: Referee;
  readonly moves: Move[] = [];
  private readonly witnesses: readonly Witness[];

  constructor(
    game: AnyGame,
    rules: object,
    readonly dealing: Dealing,
  ) {
    this.referee = new Referee(game, rules);
    this.witnesses = seatWitnesses(game, rules, dealing);
    this.referee.start(this.witnesses[0], this.witnesses[1], dealing.seed, dealing.deal);
    this.dropLastStill();
  }

  get state(): GameState {
    return this.referee.state;
  }

  get seats(): Seat[] {
    return [...this.witnesses.keys()];
  }

  get result(): Result | null {
    const { state, seats } = this;
    if (!state.over) return null;
    const winner = seats.find((seat) => state.outcome(seat) === WIN) ?? null;
    return { winner, scores: seats.map((seat) => state.score(seat)) };
  }

  play(move: Move): void {
    for (const witness of this.witnesses) witness.expect(move);
    this.moves.push(move);
    this.referee.play(move);
    this.dropLastStill();
  }

  scene(seat: Seat): Scene {
    const { state } = this;
    return this.witnesses[seat].scene(state.view(seat), state.over ? null : state.seat);
  }

  /** What `seat` has yet to look at, oldest first. The caller removes each when it has been seen. */
  stills(seat: Seat): Scene[] {
    return this.witnesses[seat].stills;
  }

  /** The last showdown stays on the table, so nobody needs to be stopped for it. */
  private dropLastStill(): void {
    if (this.state.over) for (const witness of this.witnesses) witness.stills.pop();
  }
}
