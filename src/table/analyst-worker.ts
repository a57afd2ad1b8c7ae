// The inside of the analyst's thread: hints, reviews and advice, all from the game's one evaluator.
import { Follower } from "../core/follower.js";
import type { Move } from "../core/game.js";
import { positionsOf } from "../core/history.js";
import type { PositionFields } from "../core/position.js";
import { loadEvaluator } from "../run/load/evaluator.js";
import { loadKit } from "../run/load/load.js";
import { type GameSpec, gameKey } from "../run/spec.js";
import type { Advised } from "./protocol.js";
import { assumptionOf, makeReplay, type Script, type Stage, showAdvice } from "./scene/make-replay.js";
import type { Replay } from "./scene/replay.js";
import { type Dealing, sceneOf } from "./scene/watched-game.js";
import { answerCalls } from "./thread.js";

const MOST_KEPT = 8;

const stages = new Map<string, Required<Stage>>();
/** That of the last `load`, which comes before every other call. */
let stage: Required<Stage>;

function advised(position: unknown): Advised {
  return { ...showAdvice(stage, position), assumes: assumptionOf(stage.judge) };
}

const calls = {
  async load(spec: GameSpec): Promise<void> {
    const key = gameKey(spec);
    if (!stages.has(key)) {
      if (stages.size === MOST_KEPT) stages.clear();
      const kit = await loadKit(spec);
      stages.set(key, { game: kit.game, rules: spec.rules, part: await sceneOf(kit), judge: await loadEvaluator(spec) });
    }
    stage = stages.get(key) as Required<Stage>;
  },

  hint({ seed, deal, moves }: Dealing & { readonly moves: readonly Move[] }): Advised {
    const follower = new Follower(stage.game, stage.rules);
    follower.start(seed, deal);
    for (const move of moves) follower.play(move);
    return advised(follower.position());
  },

  advise: (fields: PositionFields): Advised => advised(positionsOf(stage.game, stage.rules).read(fields)),

  review: (script: Script): Replay => makeReplay(stage, script),
};

export type AnalystCalls = typeof calls;
answerCalls(calls);
