// Levels that are packs of winnable Scoundrel deals.
import { mean } from "simple-statistics";
import { InputError } from "../../core/errors.js";
import { parseCards } from "../../core/notation.js";
import { DealList } from "../../run/deal-list.js";
import { RunError } from "../../run/fault.js";
import { parseCount } from "../../run/input/numbers.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { packFile } from "../../run/presets.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { type Grading, gradeBatch, readGrades, solvableScoundrel } from "../grading.js";
import { listedDeals } from "../play.js";
import { type Choice, confirm, presetsOf } from "./confirm.js";
import { Matchups } from "./matchups.js";
import { chanceOf, correctedPacks, expectedChances, firstPacks, type Pack } from "./pack-search.js";
import { listedPlayers, neighboursOf, resolvePlayer } from "./players.js";
import { type Goals, goalSettings, readGoals } from "./targets.js";
import type { TuneFindings, TuneOptions, Tuning } from "./types.js";

const DEFAULT_PACK = 100;
const LARGEST_PACK = 2000;
const FEWEST_CANDIDATES = 1000;
const MOST_LISTED_CANDIDATES = 100_000;
const CANDIDATES_A_PLACE = 3;
/** The candidates double, at most this often, while some target has too few deals that suit it. */
const DOUBLINGS = 3;
const SCREENING_TRIES = 8;
const ROUNDS = 3;
/** Screening takes the rest of the search's games. */
const ROUND_SHARE = 0.25;
/** A first pack this far from its target was the best that the candidates had. */
const SHORTFALL = 0.005;

interface Candidate {
  readonly deal: string;
  wins: number;
  tries: number;
}

class PackBuilder {
  /** Winnable deals alone, each once. */
  private readonly candidates = new Map<string, Candidate>();
  private batches = 0;

  constructor(
    private readonly matchups: Matchups,
    private readonly game: GameSpec,
    private readonly player: BotSpec,
    private readonly goals: Goals,
    private readonly size: number,
  ) {}

  get chances(): number[] {
    return expectedChances([...this.candidates.values()]);
  }

  /** Whether the player ends a deal the same way every time, so that more tries would teach nothing. */
  get isPredictable(): boolean {
    return [...this.candidates.values()].every(({ wins, tries }) => wins === 0 || wins === tries);
  }

  private get targets(): number[] {
    return this.goals.levels.map(({ target }) => target);
  }

  dealsOf(pack: Pack): string[] {
    const deals = [...this.candidates.keys()];
    return pack.toSorted((a, b) => a - b).map((index) => deals[index]);
  }

  async screen(listed: DealList | undefined): Promise<Pack[]> {
    const { targets, size } = this;
    const places = size * targets.length;
    let count = listed?.count ?? Math.max(FEWEST_CANDIDATES, CANDIDATES_A_PLACE * places);
    await this.grade("screening deals", { count, deals: listed, tries: SCREENING_TRIES });
    for (let doubling = 0; listed === undefined && doubling < DOUBLINGS && this.isShort(); doubling++) {
      await this.grade("screening more deals", { count, tries: this.isPredictable ? 1 : SCREENING_TRIES });
      count *= 2;
    }
    if (this.candidates.size >= places) return firstPacks(targets, size, this.chances);
    throw new RunError(
      `only ${this.candidates.size} different deals of ${count} can be won, and the packs need ${places}. Lower --pack.`,
    );
  }

  async refine(first: Pack[]): Promise<Pack[]> {
    let packs = first;
    const games = ROUND_SHARE * mean(this.goals.levels.map(({ search }) => search));
    for (let round = 1; round <= ROUNDS && !this.isPredictable; round++) {
      const deals = DealList.of(this.dealsOf(packs.flat()).map(parseCards));
      const tries = Math.max(1, Math.floor(games / this.size));
      await this.grade(`search ${round} of ${ROUNDS}`, { count: deals.count, deals, tries });
      packs = correctedPacks(packs, this.targets, this.chances);
    }
    return packs;
  }

  private isShort(): boolean {
    const { targets, size } = this;
    if (this.candidates.size < size * targets.length) return true;
    const { chances } = this;
    const reach = Math.max(SHORTFALL, 1 / size);
    return firstPacks(targets, size, chances).some(
      (pack, level) => Math.abs(chanceOf(pack, chances) - targets[level]) > reach,
    );
  }

  private async grade(label: string, grading: Grading): Promise<void> {
    const { matchups, game, player } = this;
    const file = gradesFile(++this.batches);
    const seed = `${matchups.seedOf("search")}/${this.batches}`;
    await matchups.playBatches(label, [gradeBatch({ game, seed, player }, grading, file)]);
    for await (const { deal, winnable, winRate } of readGrades(matchups.run, file)) {
      if (!winnable) continue;
      const candidate = this.candidates.get(deal) ?? { deal, wins: 0, tries: 0 };
      this.candidates.set(deal, candidate);
      candidate.wins += Math.round(winRate * grading.tries);
      candidate.tries += grading.tries;
    }
  }
}

function gradesFile(batch: number): string {
  return `search-${batch}.csv`;
}

export async function planPacks(game: ResolvedGame, options: TuneOptions): Promise<Tuning> {
  const { spec } = game;
  if (spec.source.kind !== "bundled" || spec.name !== "scoundrel")
    throw new InputError(`--vary deals needs Scoundrel's solver, so it is not for ${spec.name}.`);
  await solvableScoundrel(spec.rules);
  const goals = readGoals(options);
  const size = parseCount("--pack", options.pack ?? DEFAULT_PACK, LARGEST_PACK);
  const listed = listedDeals(game, { deals: options.deals });
  const places = size * goals.levels.length;
  if (listed !== undefined && listed.count < places)
    throw new InputError(
      `--deals lists ${listed.count} deals, and the packs need ${places}. List more, or lower --pack.`,
    );
  if (listed !== undefined && listed.count > MOST_LISTED_CANDIDATES)
    throw new InputError(
      `--deals lists ${listed.count} deals, and tune picks from ${MOST_LISTED_CANDIDATES} at most.`,
    );
  const player = await resolvePlayer(spec, options);
  const otherPlayers = (await listedPlayers(spec, options)) ?? (await neighboursOf(player, spec));

  async function execute(run: Run): Promise<TuneFindings> {
    const matchups = new Matchups(run);
    const builder = new PackBuilder(matchups, spec, player, goals, size);
    const packs = await builder.refine(await builder.screen(listed));
    if (builder.isPredictable)
      run.note(
        `${player.label} ends a deal the same way on every try, so each pack mixes deals that it wins and loses.`,
      );
    const { chances } = builder;
    const choose = (pack: Pack, setting: string): Choice => ({
      game: spec,
      player,
      deals: builder.dealsOf(pack),
      setting,
    });
    const levels = packs.map((pack) => choose(pack, `${size} deals`));
    // A pack that fell short of its target holds the most extreme deals that it could get.
    const end = (side: 0 | 1, which: string): Choice => {
      const shortfalls = packs.map(
        (pack, level) => (chanceOf(pack, chances) - goals.levels[level].target) * (side === 0 ? 1 : -1),
      );
      const worst = Math.max(...shortfalls);
      if (worst > Math.max(goals.tolerance / 2, 1 / size)) return levels[shortfalls.indexOf(worst)];
      return choose(firstPacks([side], size, chances)[0], `the ${size} ${which} deals`);
    };
    const ends = { lowest: end(0, "hardest"), highest: end(1, "easiest") };
    const proposal = { levels, ...ends, isStepped: builder.isPredictable, takesNearest: false, otherPlayers };
    const { stored, ...confirmed } = await confirm(matchups, goals, proposal);
    const presets = presetsOf(spec, run.seed, { varied: { kind: "deals" }, levels: stored });
    return { player: player.label, ...confirmed, presets };
  }

  return {
    bots: [player, ...otherPlayers],
    settings: { vary: "deals", pack: size, deals: listed?.hash ?? null, ...goalSettings(goals) },
    files: [
      ...goals.levels.map(({ name }) => packFile(name)),
      ...Array.from({ length: 1 + DOUBLINGS + ROUNDS }, (_, batch) => gradesFile(batch + 1)),
    ],
    execute,
  };
}
