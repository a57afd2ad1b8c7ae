// Successive elimination: the choices that the network rates near the best meet the same draws, and each is dropped
// once it is clearly behind.

import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import type { Random } from "../../../core/random.js";
import { mostDraws } from "./draws.js";
import type { Expectimax } from "./expectimax.js";
import { MOST_WAYS } from "./ways.js";

/** How many choices may enter, and how far below the best their log-odds may be. */
interface Shortlist {
  readonly size: number;
  readonly margin: number;
}

// The network does not see the order of fled cards. That matters most just before they return, so more may enter then.
const OPEN: Shortlist = { size: 5, margin: 0.6 * LOG_ODDS_UNIT };
const CLOSING: Shortlist = { size: 8, margin: 2.5 * LOG_ODDS_UNIT };
const LAST_DRAW: Shortlist = { size: 32, margin: Number.POSITIVE_INFINITY };

/** Draws between looks at who is behind, and by how many standard errors they must be. */
const BATCH = 16;
const CLEARLY = 2.5;
/** The network's own rating counts as this many draws, unless the draws end in exact searches or are all tried. */
const RATING_DRAWS = 20;

class Candidate {
  choice = 0;
  isOut = false;
  /** Its chance with each draw so far, how many those are, and the estimate from them. */
  readonly results: Float64Array;
  drawn = 0;
  chance = 0;

  constructor(samples: number) {
    this.results = new Float64Array(mostDraws(samples));
  }

  /** Judged draw by draw, since both met the same ones. */
  isClearlyBehind(leader: Candidate): boolean {
    const count = Math.min(this.drawn, leader.drawn);
    let sum = 0;
    let squares = 0;
    for (let draw = 0; draw < count; draw++) {
      const gap = leader.results[draw] - this.results[draw];
      sum += gap;
      squares += gap * gap;
    }
    const lead = leader.chance - this.chance;
    return lead * lead * count * (count - 1) > CLEARLY * CLEARLY * (squares - (sum * sum) / count);
  }
}

export class SuccessiveElimination {
  private readonly candidates: Candidate[];
  private readonly shortlist = new Int32Array(MOST_WAYS);
  private count = 0;

  constructor(
    private readonly expectimax: Expectimax,
    samples: number,
  ) {
    this.candidates = Array.from({ length: LAST_DRAW.size }, () => new Candidate(samples));
  }

  /** The best of the root's choices. They must have been rated, and `favourite` is the network's. */
  run(favourite: number, random: Random): number {
    const { root } = this.expectimax;
    this.enter(favourite, root.isLastDraw ? LAST_DRAW : root.isClosing ? CLOSING : OPEN);
    if (this.count === 1) return favourite;
    root.draw(random);
    for (;;) {
      let leader: Candidate | undefined;
      let drawsLeft = false;
      for (let place = 0; place < this.count; place++) {
        const candidate = this.candidates[place];
        if (candidate.isOut) continue;
        const isFinished = this.sampleBatch(candidate, random);
        if (isFinished && candidate.chance === 1) return candidate.choice;
        drawsLeft ||= !isFinished;
        if (leader === undefined || candidate.chance > leader.chance) leader = candidate;
      }
      if (!drawsLeft || this.dropBehind(leader as Candidate) === 1) return (leader as Candidate).choice;
    }
  }

  /** Lists the near-best choices, the best first. */
  private enter(favourite: number, { size, margin }: Shortlist): void {
    const { candidates, shortlist } = this;
    this.count = this.expectimax.root.choices.shortlist(favourite, size, margin, shortlist);
    for (let place = 0; place < this.count; place++) {
      candidates[place].choice = shortlist[place];
      candidates[place].isOut = false;
      candidates[place].drawn = 0;
    }
  }

  /** Returns whether the candidate has met all its draws. */
  private sampleBatch(candidate: Candidate, random: Random): boolean {
    const { expectimax } = this;
    const { root } = expectimax;
    const { choice, results } = candidate;
    const { count, complete } = root.drawsFor(choice);
    const to = Math.min(count, candidate.drawn + BATCH);
    for (; candidate.drawn < to; candidate.drawn++)
      results[candidate.drawn] = expectimax.chanceWithDraw(root, choice, candidate.drawn, random);
    let total = 0;
    for (let draw = 0; draw < to; draw++) total += results[draw];
    const trust = root.isClosing || (complete && to === count) ? 0 : RATING_DRAWS;
    candidate.chance = (total + trust * chanceOf(root.choices.logOdds[choice])) / (to + trust);
    return to === count;
  }

  /** Returns how many are left. */
  private dropBehind(leader: Candidate): number {
    let left = 0;
    for (let place = 0; place < this.count; place++) {
      const candidate = this.candidates[place];
      candidate.isOut ||= candidate !== leader && candidate.isClearlyBehind(leader);
      if (!candidate.isOut) left++;
    }
    return left;
  }
}
