// What counts as a blunder. It is judged by plain points and by all that the seat has seen, so forgetting is no
// excuse, and no bot's own values have a say.
import {
  type Bot,
  type Card,
  type GolfRules,
  GolfScorer,
  type GolfView,
  handValue,
  KNOCK,
  type Memory,
  type Move,
  put,
  Random,
  remember,
  type ScatRules,
  type ScatView,
  slotOf,
} from "../../src/bot.js";
import type { ResolvedGame } from "../../src/run/load/resolve-game.js";

/** A swap or a discard that throws away this many points is a blunder. A joker for a queen is 12 or 22. */
const POINTS_THROWN_AWAY = 10;
/** So is a knock on a hand that is no better than an average one as dealt. */
const DEALT = { golf: 21.9, scat: 13.1 };

type BlunderTest = (view: never, memory: Memory, move: Move) => boolean;

function golfTest(scorer: GolfScorer): BlunderTest {
  return (view: GolfView, { mine }, move) => {
    if (move === KNOCK) return scorer.score(mine) >= DEALT.golf;
    if (view.phase !== "place" || move !== put(slotOf(move))) return false;
    return scorer.gain(mine, slotOf(move), view.drawn) <= -POINTS_THROWN_AWAY * scorer.scale;
  };
}

function scatTest(rules: ScatRules): BlunderTest {
  return ({ hand, mustDiscard }: ScatView, _, move) => {
    if (move === KNOCK) return handValue(hand, rules) <= DEALT.scat;
    const kept = hand.filter((card: Card) => card !== move);
    return mustDiscard && handValue(kept, rules) <= handValue(hand, rules) - POINTS_THROWN_AWAY;
  };
}

export class BlunderWatcher {
  blunders = 0;
  private readonly isBlunder: BlunderTest;

  constructor(private readonly resolved: ResolvedGame) {
    const { game, spec } = resolved;
    this.isBlunder =
      "slots" in game
        ? golfTest(new GolfScorer(game.slots as 4 | 6, spec.rules as GolfRules))
        : scatTest(spec.rules as ScatRules);
  }

  /** The same bot, with its blunders counted. */
  watch(bot: Bot): Bot {
    const { game, spec } = this.resolved;
    const seen = remember({ game, rules: spec.rules, random: new Random() });
    return {
      memory: bot.memory,
      observe(event) {
        seen.observe(event);
        bot.observe?.(event);
      },
      choose: (view, legal) => {
        const move = bot.choose(view, legal);
        if (this.isBlunder(view as never, seen, move)) this.blunders++;
        return move;
      },
    };
  }
}
