// `review`: the price of each of the player's choices in a log, on what the player could see.
import { priceChoice } from "../../ai/review/pricing.js";
import { InputError } from "../../core/errors.js";
import { Follower } from "../../core/follower.js";
import type { GameLog } from "../../core/kit/embed.js";
import { LogReader } from "../../core/read-log.js";
import type { SettingValues } from "../../core/settings.js";
import type { Position, Review, ReviewedChoice } from "./api.js";
import { keptByRules } from "./rules.js";
import type { Supplies } from "./shipment.js";

/** By `Outcome`. */
const RESULTS = ["loss", "draw", "win"] as const;

function leaksOf(choices: readonly ReviewedChoice[]): Review["leaks"] {
  const leaks = new Map<string, Review["leaks"][number]>();
  for (const { kind, about, lost } of choices.flatMap(({ mistakes }) => mistakes)) {
    const before = leaks.get(about) ?? { lost: 0, times: 0 };
    leaks.set(about, { kind, about, lost: before.lost + lost, times: before.times + 1 });
  }
  return [...leaks.values()].sort((a, b) => b.lost - a.lost);
}

export function open({
  shipment,
  game,
  logs,
  moveKinds,
  evaluator: part,
  evaluatorWeights: weights,
}: Supplies) {
  const judgeFor = keptByRules(game, (rules) => {
    const evaluator = part.create({ game, rules, weights });
    return { evaluator, kinds: moveKinds.create(rules, evaluator) };
  });

  function rulesOf(log: GameLog): SettingValues {
    if (typeof log !== "object" || log === null || typeof (log.rules ?? {}) !== "object")
      throw new InputError("a log is an object, as the recorder gives it, and so are its `rules`.");
    if ((log.game ?? game.name) !== game.name)
      throw new InputError(`this is a log of ${log.game}, and the module is for ${game.name}.`);
    return log.rules == null ? shipment.rules : { ...shipment.defaultRules, ...log.rules };
  }

  return {
    review(log: GameLog): Review {
      const rules = rulesOf(log);
      const { evaluator, kinds } = judgeFor(rules);
      const logged = new LogReader(game, logs, rules).read(log, 0);
      const follower = new Follower(logged.game, rules);
      const { referee, positions } = follower;
      const choices: ReviewedChoice[] = [];
      follower.start(0);
      for (const [index, move] of logged.moves.entries()) {
        if (referee.state.seat === logged.seat && referee.legal().length > 1) {
          const { best, played, mistakes } = priceChoice(evaluator, kinds, follower.position(), move);
          choices.push({
            index,
            position: positions.write(follower.position()) as Position,
            move: game.formatMove(move),
            winChance: played.chance,
            best: game.formatMove(best.move),
            lost: best.chance - played.chance,
            exact: best.exact && played.exact,
            mistakes: mistakes.map(({ kind, about, lost }) => ({ kind, about, lost })),
          });
        }
        follower.play(move);
      }
      return {
        result: logged.result === undefined ? null : RESULTS[logged.result.outcome],
        choices,
        lost: choices.reduce((sum, { lost }) => sum + lost, 0),
        leaks: leaksOf(choices),
      };
    },
  };
}
