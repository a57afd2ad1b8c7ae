// Plays the games that packs are picked by: a few tries of many deals, then many tries of those picked.
import { mean } from "simple-statistics";
import { parseCards } from "../../core/notation.js";
import { DealList } from "../../run/deal-list.js";
import { RunError } from "../../run/fault.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { type Grading, gradeBatch, readGrades } from "../shared/deal-difficulty.js";
import type { Matchups } from "./matchups.js";
import { chanceOf, correctedPacks, expectedChances, firstPacks, type Pack } from "./pack-search.js";
import type { Goals } from "./targets.js";

const FEWEST_CANDIDATES = 1000;
const CANDIDATES_A_PLACE = 3;
/** The candidates double, at most this often, while some target has too few deals that suit it. */
const DOUBLINGS = 3;
const SCREENING_TRIES = 8;
/** A doubling between rounds adds one. */
const ROUNDS = 3;
/** Of a level's search. Screening takes the rest. */
const ROUND_SHARE = 0.25;
/** The share of the tolerance by which a pack may be expected to miss. */
const SLACK = 0.25;

/** Each batch of grades has a file. */
export const SEARCH_FILES = Array.from(
  { length: 1 + 2 * DOUBLINGS + ROUNDS },
  (_, batch) => `search-${batch + 1}.csv`,
);

export interface PackOrder {
  readonly game: GameSpec;
  readonly player: BotSpec;
  readonly goals: Goals;
  readonly size: number;
  /** The only deals to pick from. */
  readonly listed?: DealList;
}

export class PackBuilder {
  /** Each candidate's expected chance. */
  chances: number[] = [];
  /** Winnable deals alone, each once. */
  private readonly candidates = new Map<string, { wins: number; tries: number }>();
  private readonly targets: readonly number[];
  private readonly places: number;
  private screened: number;
  private doublings = 0;
  private batches = 0;

  constructor(
    private readonly matchups: Matchups,
    private readonly order: PackOrder,
  ) {
    this.targets = order.goals.levels.map(({ target }) => target);
    this.places = order.size * this.targets.length;
    this.screened = order.listed?.count ?? Math.max(FEWEST_CANDIDATES, CANDIDATES_A_PLACE * this.places);
  }

  /** Whether the player ends a deal the same way every time, so that more tries would teach nothing. */
  get isPredictable(): boolean {
    return [...this.candidates.values()].every(({ wins, tries }) => wins === 0 || wins === tries);
  }

  /** A pack that is expected to miss by more was the best that the candidates had. */
  get slack(): number {
    // A predictable player's rate moves in steps of a whole deal.
    return SLACK * this.order.goals.tolerance + (this.isPredictable ? 0.5 / this.order.size : 0);
  }

  dealsOf(pack: Pack): string[] {
    const deals = [...this.candidates.keys()];
    return pack.toSorted((a, b) => a - b).map((index) => deals[index]);
  }

  async build(): Promise<Pack[]> {
    const { goals, size } = this.order;
    const tries = Math.max(
      1,
      Math.floor((ROUND_SHARE * mean(goals.levels.map(({ search }) => search))) / size),
    );
    let packs = await this.screen();
    for (let round = 1, rounds = ROUNDS; round <= rounds && !this.isPredictable; round++) {
      const deals = DealList.of(this.dealsOf(packs.flat()).map(parseCards));
      await this.grade(`search ${round} of ${rounds}`, { count: deals.count, deals, tries });
      packs = correctedPacks(packs, this.targets, this.chances);
      if (!this.fallShort(packs) || !(await this.screenMore())) continue;
      packs = correctedPacks(packs, this.targets, this.chances);
      rounds++;
    }
    return packs;
  }

  private async screen(): Promise<Pack[]> {
    const { size, listed } = this.order;
    await this.grade("screening deals", { count: this.screened, deals: listed, tries: SCREENING_TRIES });
    let packs: Pack[] | undefined;
    do packs = this.candidates.size < this.places ? undefined : firstPacks(this.targets, size, this.chances);
    while ((packs === undefined || this.fallShort(packs)) && (await this.screenMore()));
    if (packs !== undefined) return packs;
    throw new RunError(
      `only ${this.candidates.size} different deals of ${this.screened} can be won, and the packs need ${this.places}. Lower --pack.`,
    );
  }

  private fallShort(packs: readonly Pack[]): boolean {
    return packs.some(
      (pack, level) => Math.abs(chanceOf(pack, this.chances) - this.targets[level]) > this.slack,
    );
  }

  /** Doubles the candidates, if it may. */
  private async screenMore(): Promise<boolean> {
    if (this.order.listed !== undefined || this.doublings === DOUBLINGS) return false;
    // Deals that were all lost do not show that the player is predictable.
    const isOnceEnough = this.isPredictable && [...this.candidates.values()].some(({ wins }) => wins > 0);
    await this.grade("screening more deals", {
      count: this.screened,
      tries: isOnceEnough ? 1 : SCREENING_TRIES,
    });
    this.screened *= 2;
    this.doublings++;
    return true;
  }

  private async grade(label: string, grading: Grading): Promise<void> {
    const { matchups, order } = this;
    const file = SEARCH_FILES[this.batches++];
    const seed = `${matchups.seedOf("search")}/${this.batches}`;
    await matchups.playBatches(label, [
      gradeBatch({ game: order.game, seed, player: order.player }, grading, file),
    ]);
    for await (const { deal, winnable, winRate } of readGrades(matchups.run, file)) {
      if (!winnable) continue;
      const { wins, tries } = this.candidates.get(deal) ?? { wins: 0, tries: 0 };
      this.candidates.set(deal, {
        wins: wins + Math.round(winRate * grading.tries),
        tries: tries + grading.tries,
      });
    }
    this.chances = expectedChances([...this.candidates.values()]);
  }
}
