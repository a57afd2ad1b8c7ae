// The chance that the dial would make each move, at many skills at once, for estimating a person's skill. What
// the dial has forgotten is hidden, so this keeps the chance of each lapse, given the moves made so far.

import { NO_LIMITS } from "../../../ai/memory-limits.js";
import { moveChances, reachAt } from "../../../ai/near-best.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { Random } from "../../../core/random.js";
import type { Observer } from "../../../core/strategy.js";
import { CardMemory, type MemoryContext } from "../rules/memory.js";
import { type Dial, lapseChances, rateAsTempting } from "./dial.js";
import { endsMyTurn, LAPSES, Lapsed, SLOT_LAPSES, TABLE_LAPSE } from "./lapses.js";
import { MOST_MOVES, type QFunction } from "./q-function.js";

/** Follows one seat through one match. It must be told all of that seat's events. */
export class DialLikelihood<View> implements Observer {
  private readonly qFunction: QFunction<View>;
  private readonly memory: CardMemory;
  private readonly lapsed: Lapsed;
  /** By skill, the chance of each lapse. */
  private readonly lapses: Float64Array[];

  /** `stray` is a share of moves supposed made at random. Above 0, no move of a person is impossible. */
  constructor(
    private readonly dial: Dial<View>,
    { game, rules }: Omit<MemoryContext, "random">,
    private readonly skills: readonly number[],
    private readonly stray = 0,
  ) {
    this.qFunction = dial.judges();
    this.memory = new CardMemory({ game, rules, random: new Random() }, NO_LIMITS);
    this.lapsed = new Lapsed(this.memory);
    this.lapses = skills.map(() => new Float64Array(LAPSES));
  }

  observe(event: GameEvent): void {
    this.memory.observe(event);
    this.qFunction.observe(event);
    if (event.kind === "round") for (const lapses of this.lapses) lapses.fill(0)[0] = 1;
    else if (endsMyTurn(event))
      for (const [index, skill] of this.skills.entries()) this.drift(this.lapses[index], skill, event);
  }

  /**
   * By skill, the chance of each of `legal`. Given the move that was then `played`, it also learns what the seat
   * may have forgotten, so that the chances of a match's moves multiply to the chance of the match.
   */
  read(view: View, legal: readonly Move[], played?: Move): number[][] {
    const valuesUnder: Float64Array[] = [];
    const chances = new Float64Array(MOST_MOVES);
    const made = played === undefined ? -1 : legal.indexOf(played);
    return this.lapses.map((lapses, index) => {
      const reach = reachAt(this.dial.reach, this.skills[index]);
      const totals = legal.map(() => 0);
      const joint = new Float64Array(LAPSES);
      for (let lapse = 0; lapse < LAPSES; lapse++) {
        if (lapses[lapse] === 0) continue;
        valuesUnder[lapse] ??= this.rate(view, legal, lapse);
        moveChances(valuesUnder[lapse], legal.length, reach, chances);
        for (let move = 0; move < legal.length; move++) {
          const chance = lapses[lapse] * ((1 - this.stray) * chances[move] + this.stray / legal.length);
          totals[move] += chance;
          if (move === made) joint[lapse] = chance;
        }
      }
      if (totals[made] > 0) lapses.set(joint.map((chance) => chance / totals[made]));
      return totals;
    });
  }

  private rate(view: View, legal: readonly Move[], lapse: number): Float64Array {
    const values = new Float64Array(MOST_MOVES);
    rateAsTempting(this.qFunction, view, legal, this.lapsed.under(lapse), values);
    return values;
  }

  /** The same steps as `LapsingMemory` takes at random. */
  private drift(lapses: Float64Array, skill: number, { kind, slot }: GameEvent): void {
    const chances = lapseChances(skill);
    clearBit(lapses, TABLE_LAPSE);
    setBit(lapses, TABLE_LAPSE, chances.table);
    if (this.memory.hands.mineInSight) return;
    if (kind === "put") clearBit(lapses, 1 << slot);
    for (let lost = 0; lost < SLOT_LAPSES; lost++) setBit(lapses, 1 << lost, chances.slot);
  }
}

function clearBit(lapses: Float64Array, bit: number): void {
  for (let lapse = 0; lapse < LAPSES; lapse++) {
    if ((lapse & bit) === 0) continue;
    lapses[lapse ^ bit] += lapses[lapse];
    lapses[lapse] = 0;
  }
}

function setBit(lapses: Float64Array, bit: number, chance: number): void {
  for (let lapse = 0; lapse < LAPSES; lapse++) {
    if ((lapse & bit) !== 0) continue;
    lapses[lapse | bit] += lapses[lapse] * chance;
    lapses[lapse] *= 1 - chance;
  }
}
