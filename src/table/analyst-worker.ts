// The inside of the analyst's thread: hints, reviews and advice, all from the game's one evaluator.
import { Follower } from "../core/follower.js";
import type { Move } from "../core/game.js";
import type { PositionFields } from "../core/position.js";
import { loadReviewer } from "../run/load/reviewer.js";
import type { GameSpec, WeightsSpec } from "../run/spec.js";
import type { Advised } from "./protocol.js";
import { answerCalls } from "./remote.js";
import {
  assumptionOf,
  loadStage,
  makeReplay,
  type Script,
  type Stage,
  showAdvice,
} from "./scene/make-replay.js";
import type { Replay } from "./scene/replay.js";
import type { Dealing } from "./scene/watched-game.js";

// Those of the last `load`, which comes before every other call.
let spec: GameSpec;
let weights: WeightsSpec | undefined;
let stage: Required<Stage>;

function advised(position: unknown): Advised {
  return { ...showAdvice(stage, position), assumes: assumptionOf(stage.judge) };
}

const calls = {
  async load(asked: { game: GameSpec; weights?: WeightsSpec }): Promise<void> {
    ({ game: spec, weights } = asked);
    stage = await loadStage(spec, weights);
  },

  hint({ seed, deal, moves }: Dealing & { readonly moves: readonly Move[] }): Advised {
    const follower = new Follower(stage.game, stage.rules);
    follower.start(seed, deal);
    for (const move of moves) follower.play(move);
    return advised(follower.position());
  },

  advise: (fields: PositionFields): Advised => advised(stage.judge.positions.read(fields)),

  async review(script: Script & { readonly played: readonly Move[] }): Promise<Replay> {
    const replay = makeReplay(stage, { ...script, searches: () => true });
    // A deal that somebody chose was not drawn, so it has no luck to measure against other deals.
    if (script.deal !== undefined) return replay;
    const luck = (await loadReviewer(spec, weights)).luckOf(
      { seed: script.seed, moves: script.played },
      script.seat,
    );
    return { ...replay, luck: luck[0] };
  },
};

export type AnalystCalls = typeof calls;
answerCalls(calls);
