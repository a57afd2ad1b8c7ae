// The inside of the analyst's thread: hints, reviews and advice, all from the game's one evaluator.
import { Follower } from "../core/follower.js";
import type { Move } from "../core/game.js";
import type { PositionFields } from "../core/position.js";
import type { GameSpec } from "../run/spec.js";
import type { Advised } from "./protocol.js";
import { assumptionOf, loadStage, makeReplay, type Script, type Stage, showAdvice } from "./scene/make-replay.js";
import type { Replay } from "./scene/replay.js";
import type { Dealing } from "./scene/watched-game.js";
import { answerCalls } from "./remote.js";

/** That of the last `load`, which comes before every other call. */
let stage: Required<Stage>;

function advised(position: unknown): Advised {
  return { ...showAdvice(stage, position), assumes: assumptionOf(stage.judge) };
}

const calls = {
  async load(spec: GameSpec): Promise<void> {
    stage = await loadStage(spec);
  },

  hint({ seed, deal, moves }: Dealing & { readonly moves: readonly Move[] }): Advised {
    const follower = new Follower(stage.game, stage.rules);
    follower.start(seed, deal);
    for (const move of moves) follower.play(move);
    return advised(follower.position());
  },

  advise: (fields: PositionFields): Advised => advised(stage.judge.positions.read(fields)),

  review: (script: Script): Replay => makeReplay(stage, { ...script, searches: () => true }),
};

export type AnalystCalls = typeof calls;
answerCalls(calls);
