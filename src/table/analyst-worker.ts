// The inside of the analyst's thread: hints, reviews and advice, all from the game's one evaluator.
import { Follower } from "../core/follower.js";
import { type Move, otherSeat } from "../core/game.js";
import type { PositionFields } from "../core/position.js";
import type { GameSpec, WeightsSpec } from "../run/spec.js";
import type { Advised } from "./protocol.js";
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

// That of the last `load`, which comes before every other call.
let stage: Required<Stage>;

function advised(position: unknown): Advised {
  return { ...showAdvice(stage, position), assumes: assumptionOf(stage.judge) };
}

function slipsOfOpponent(script: Script): number {
  const { frames } = makeReplay(stage, { ...script, seat: otherSeat(script.seat) });
  return frames.reduce((total, { choice }) => total + (choice?.cost ?? 0), 0);
}

export const calls = {
  async load({ game, weights }: { game: GameSpec; weights?: WeightsSpec }): Promise<void> {
    stage = await loadStage(game, weights);
  },

  hint({ seed, deal, moves }: Dealing & { readonly moves: readonly Move[] }): Advised {
    const follower = new Follower(stage.game, stage.rules);
    follower.start(seed, deal);
    for (const move of moves) follower.play(move);
    return advised(follower.position());
  },

  advise: (fields: PositionFields): Advised => advised(stage.judge.positions.read(fields)),

  review(script: Script): Replay {
    const replay = makeReplay(stage, { ...script, searches: () => true });
    return stage.game.seats === 1 ? replay : { ...replay, slips: slipsOfOpponent(script) };
  },
};

export type AnalystCalls = typeof calls;
