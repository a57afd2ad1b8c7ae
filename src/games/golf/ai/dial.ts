// What makes a weak Golf player: how far each skill strays, and the moves that nobody would make.
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import type { DuelDial } from "../../duel/ai/dial.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer, golfPoints } from "../rules/scorer.js";
import { type GolfRules, golfDeck, type Slots } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { golfJudges } from "./q-function.js";

/** They are set so that the win rate against `greedy` climbs about evenly with skill. */
const SCALES = {
  4: {
    recall: 2,
    lapse: [1, 0.85, 0.65, 0.45, 0.22, 0],
    reach: [4, 1.2, 0.7, 0.5, 0.4, 0.3],
    haste: [-0.2, 0, 0.3],
  },
  6: {
    recall: 0,
    lapse: [1, 0.9, 0.8, 0.6, 0.35, 0],
    reach: [4, 1.5, 1, 0.75, 0.6, 0.5],
    haste: [-0.3, 0, 0.3],
  },
};

/** A card is high or low if it is this many points from the deck's mean: a nine or an ace in four-card Golf. */
const HIGH = 3;
const LOW = -4;
/** A move is plainly bad if it adds this many points to the layout, or passes up that much from a low card. */
const PLAIN_LOSS = 4;
/** So it is to pass up this much from any card in hand, or from a pair. */
const PLAIN_GAIN = 10;
/** So is a knock on more than this share of an average deal's points: 16 in four-card Golf. */
const WORST_KNOCK = 0.75;

/** Blunders by plain points, in which an unknown card counts as the deck's mean. No network has a say. */
function golfBlunders(slots: Slots, rules: GolfRules): NonNullable<DuelDial<GolfView>["isBlunder"]> {
  const scorer = new GolfScorer(slots, rules);
  const deck = golfDeck(rules);
  const mean = deck.reduce((sum, card) => sum + golfPoints(card, rules), 0) / deck.length;
  const aboveMean = (card: Card): number => golfPoints(card, rules) - mean;

  return (view: GolfView, move: Move, { mine }: KnownCards): boolean => {
    if (view.phase === "flip") return false;
    if (move === KNOCK) return scorer.score(mine) > WORST_KNOCK * slots * mean;
    const card = view.phase === "draw" ? view.topDiscard : view.drawn;
    const most = scorer.bestGain(mine, card) / scorer.scale;
    const pairs = most > 0 && mine.some((held) => held !== HIDDEN && scorer.alike(held, card));
    if (move === TAKE) return most <= -PLAIN_LOSS / 2 || (aboveMean(card) >= HIGH && !pairs);
    const isPlain = aboveMean(card) <= LOW && most >= PLAIN_LOSS;
    if (move === STOCK) return isPlain || (pairs && most >= PLAIN_GAIN);
    if (move === DROP) return view.took || isPlain || most >= PLAIN_GAIN;
    const gain = scorer.gain(mine, slotOf(move), card) / scorer.scale;
    return gain <= -PLAIN_LOSS || (pairs && most - gain >= PLAIN_GAIN);
  };
}

/** With six cards there is no knock: the end is hurried by each card that is turned up. */
function turnsUp({ phase, mine }: GolfView, move: Move): number {
  return Number(phase === "place" && move !== DROP && mine[slotOf(move)] === HIDDEN);
}

/** For a strategy's `prepare`, with `playAtSkill` as its `create`. */
export function golfDial(setup: Setup<GolfGame>): DuelDial<GolfView> {
  const { slots } = setup.game;
  return {
    ...SCALES[slots],
    judges: golfJudges(setup),
    isBlunder: golfBlunders(slots, setup.rules),
    hasteOf: slots === 6 ? turnsUp : undefined,
  };
}
