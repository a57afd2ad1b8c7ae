import { deriveSeed, seedFromText } from "../../core/random.js";

/** The streams of a run. They are a stored format: a seed keeps its deals. */
export class Seeds {
  private readonly deals: number;
  private readonly bots: number;
  private readonly opponents: number;
  private readonly seatings: number;

  constructor(seed: string) {
    this.deals = seedFromText(seed, "deal");
    this.bots = seedFromText(seed, "bot");
    this.opponents = seedFromText(seed, "opponent");
    this.seatings = seedFromText(seed, "seating");
  }

  /** Deals and games are numbered from 0. */
  deal(index: number): number {
    return deriveSeed(this.deals, index);
  }

  seating(deal: number): number {
    return deriveSeed(this.seatings, deal);
  }

  bot(game: number): number {
    return deriveSeed(this.bots, game);
  }

  /** `place` is 0 for the next player after the bot, and 1 for the one after that. */
  opponent(game: number, place = 0): number {
    const next = deriveSeed(this.opponents, game);
    return place === 0 ? next : deriveSeed(next, place);
  }
}
