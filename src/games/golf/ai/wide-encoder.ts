// What both wide networks are shown beyond the small ones' features. Any change here needs new network names.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import type { Card } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import type { History } from "../../duel/rules/history.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import { GolfEncoder } from "./encoder.js";
import * as F from "./features.js";

/** How many unseen cards would pair a card: 0 to 3. */
export const COPY_STEPS = 4;
/** The levels of a card that is known and not paired. */
export const CARD_LEVELS = F.UNKNOWN;
const SHARE_STEPS = 10;
const OUT_STEPS = 5;
const MATCH_MARGIN_STEPS = 41;
/** The most points of a low card, and the fewest of a high one. */
const LOW = 2;
const HIGH = 9;

const LOW_SHARE = Math.max(F.FOUR_CARD_FEATURES, F.SIX_CARD_FEATURES);
const HIGH_SHARE = LOW_SHARE + SHARE_STEPS;
/** The share of earlier rounds in which the opponent went out, by whether there have been several. */
const THEIR_OUTS = HIGH_SHARE + SHARE_STEPS;
/** In the last round, my lead in the match if the round ended now. */
const MATCH_MARGIN = THEIR_OUTS + 2 * OUT_STEPS;
export const FIRST_OWN_FEATURE = MATCH_MARGIN + MATCH_MARGIN_STEPS;

export class WideEncoder extends GolfEncoder {
  protected showCounts(sum: Accumulator, { round }: GolfView, { habits }: History<GolfHabits>): void {
    const { odds } = this;
    const { kinds } = odds;
    let low = 0;
    let high = 0;
    for (let index = 0; index < kinds.length; index++) {
      const points = odds.points(kinds[index]);
      if (points <= LOW) low += odds.copies(kinds[index]);
      else if (points >= HIGH) high += odds.copies(kinds[index]);
    }
    sum.add(LOW_SHARE + shareStep(low / odds.total));
    sum.add(HIGH_SHARE + shareStep(high / odds.total));
    if (round > 1)
      sum.add(
        THEIR_OUTS +
          (round > 3 ? OUT_STEPS : 0) +
          step((OUT_STEPS * habits.timesOut) / (round - 1), OUT_STEPS),
      );
  }

  /** `perStep` is in points. */
  protected matchMargin(margin: number, perStep: number): number {
    const { roundsAfter, points } = this.utility;
    if (roundsAfter > 0) return NO_INPUT;
    return MATCH_MARGIN + step((points + margin) / perStep + MATCH_MARGIN_STEPS / 2, MATCH_MARGIN_STEPS);
  }

  /** A known card by its level and its unseen copies. */
  protected cardStep(card: Card): number {
    return this.levelOf[card] * COPY_STEPS + Math.min(COPY_STEPS - 1, this.odds.copies(card));
  }
}

/** Steps of 4% from 10%. */
function shareStep(share: number): number {
  return step((share - 0.1) * 25, SHARE_STEPS);
}
