// How the dial forgets. Unlike a limited memory it has only 32 states, so the chance of a person's moves at a
// given skill can be summed over them exactly.
import { type Card, HIDDEN, rankOf } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Random } from "../../../core/random.js";
import { type Belief, CardPlaces } from "../rules/belief.js";
import type { CardMemory, Memory } from "../rules/memory.js";

/** A lapse is a set of bits: one for each of the seat's four face-down slots, lost until it is filled again... */
export const SLOT_LAPSES = 4;
/** ...and one, for this turn only, for the buried discards and the opponent's cards that are out of sight. */
export const TABLE_LAPSE = 1 << SLOT_LAPSES;
export const LAPSES = 2 * TABLE_LAPSE;

/** The chances, after each of the seat's turns, to lose a slot and to lose the table. */
export interface LapseChances {
  readonly slot: number;
  readonly table: number;
}

export function endsMyTurn({ kind, mine }: GameEvent): boolean {
  return mine && (kind === "put" || kind === "discard");
}

/** Nobody forgets a pair that they have made. In a square, slots whose numbers differ in one bit are neighbours. */
function isPaired(square: readonly Card[], slot: number): boolean {
  const rank = rankOf(square[slot]);
  return rank === rankOf(square[slot ^ 1]) || rank === rankOf(square[slot ^ 2]);
}

/** What is left of a memory under a lapse. */
export class Lapsed extends CardPlaces {
  constructor(protected readonly whole: CardMemory) {
    super(whole.mine.length, whole.jokers);
  }

  under(lapse: number): Belief {
    const { whole, discards } = this;
    const losesTable = (lapse & TABLE_LAPSE) !== 0;
    for (let slot = 0; slot < whole.mine.length; slot++) {
      const recalled = whole.hands.mineInSight || (lapse & (1 << slot)) === 0 || isPaired(whole.mine, slot);
      this.mine[slot] = recalled ? whole.mine[slot] : HIDDEN;
      this.theirs[slot] = whole.hands.theirsInSight || !losesTable ? whole.theirs[slot] : HIDDEN;
    }
    const top = whole.discards.length - 1;
    while (discards.length > whole.discards.length) discards.pop();
    for (let depth = 0; depth <= top; depth++) {
      discards[depth] = losesTable && depth < top ? HIDDEN : whole.discards[depth];
    }
    this.drawn = whole.drawn;
    return this;
  }
}

export class LapsingMemory extends Lapsed implements Memory {
  private lapse = 0;

  constructor(
    whole: CardMemory,
    private readonly chances: LapseChances,
    private readonly random: Random,
  ) {
    super(whole);
  }

  observe(event: GameEvent): void {
    this.whole.observe(event);
    if (event.kind === "reveal" || event.kind === "score") return;
    if (event.kind === "round") this.lapse = 0;
    else if (endsMyTurn(event)) this.drift(event);
    this.under(this.lapse);
  }

  private drift({ kind, slot }: GameEvent): void {
    const { random, chances } = this;
    this.lapse &= ~TABLE_LAPSE;
    if (random.chance(chances.table)) this.lapse |= TABLE_LAPSE;
    if (this.whole.hands.mineInSight) return;
    if (kind === "put") this.lapse &= ~(1 << slot);
    for (let lost = 0; lost < SLOT_LAPSES; lost++) if (random.chance(chances.slot)) this.lapse |= 1 << lost;
  }
}
