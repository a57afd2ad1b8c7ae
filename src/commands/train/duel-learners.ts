// Who the Golf and Scat experts train against. A mix keeps them from learning one opponent's habits.
import { greedyGolf4, greedyGolf6 } from "../../../strategies/golf/greedy.js";
import golfMemory from "../../../strategies/golf/memory.js";
import scatGreedy from "../../../strategies/scat/greedy.js";
import scatMemory from "../../../strategies/scat/memory.js";
import { NO_LIMITS } from "../../ai/memory-limits.js";
import type { Learner } from "../../core/kit/learner.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type BotMaker, prepareBots, type Setup, type Strategy } from "../../core/strategy.js";
import { duelLearner } from "../../games/duel/ai/training.js";
import { golfNetwork } from "../../games/golf/ai/features.js";
import { GolfJudge } from "../../games/golf/ai/judge.js";
import { type GolfGame, golf4, golf6 } from "../../games/golf/rules/game.js";
import { SCAT_NETWORK } from "../../games/scat/ai/features.js";
import { ScatJudge } from "../../games/scat/ai/judge.js";
import { scat } from "../../games/scat/rules/game.js";

const DEFAULT_MATCHES = 80_000;

/** Of ten matches: four against `greedy`, two against variants of it, two against `memory`, two against itself. */
function mix(
  setup: Setup,
  greedy: Strategy,
  variants: readonly SettingValues[],
  memory: Strategy,
): (BotMaker | "self")[] {
  const bots = (strategy: Strategy, changes = {}): BotMaker =>
    prepareBots(strategy, { ...defaultsOf(strategy.params), ...changes }, setup);
  const plain = bots(greedy);
  const makers = variants.map((changes) => bots(greedy, changes));
  const varied: BotMaker = (seed) => makers[seed % makers.length](seed);
  return [plain, "self", varied, plain, bots(memory, NO_LIMITS), plain, "self", varied, plain, bots(memory)];
}

function golfLearner(game: GolfGame, greedy: Strategy, variants: readonly SettingValues[]): Learner {
  return duelLearner({
    game,
    shape: golfNetwork(game.slots),
    defaultGames: DEFAULT_MATCHES,
    judge: (rules, weights) => new GolfJudge(game.slots, rules, weights),
    opponents: (rules) => mix({ game, rules }, greedy, variants, golfMemory),
  });
}

export const DUEL_LEARNERS: readonly Learner[] = [
  golfLearner(
    golf4,
    greedyGolf4,
    [2, 6, 8, 10, 12, 15].map((knockAt, index) => ({ knockAt, takeAt: 2 + (index % 3) })),
  ),
  golfLearner(
    golf6,
    greedyGolf6,
    [1, 2, 4, 5, 6, 8].map((takeAt) => ({ takeAt })),
  ),
  duelLearner({
    game: scat,
    shape: SCAT_NETWORK,
    defaultGames: DEFAULT_MATCHES,
    judge: (rules, weights) => new ScatJudge(rules, weights),
    opponents(rules) {
      const variants = [18, 20, 22, 24, 25, 28].map((knockAt, index) => ({
        knockAt,
        takeAt: 2 + (index % 4),
      }));
      return mix({ game: scat, rules }, scatGreedy, variants, scatMemory);
    },
  }),
];
