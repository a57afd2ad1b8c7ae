// The inside of the analyst's thread: hints, reviews and advice, all from the game's one evaluator.
import { Cursor } from "../core/cursor.js";
import { otherSeat } from "../core/game.js";
import type { PositionFields } from "../core/position.js";
import type { Play } from "../core/transcript.js";
import type { GameSpec, WeightsSpec } from "../run/spec.js";
import type { Advised } from "./protocol.js";
import {
  assumptionOf,
  loadStage,
  makeReplay,
  type Stage,
  showAdvice,
  type Viewing,
} from "./scene/make-replay.js";
import type { Replay } from "./scene/replay.js";

// That of the last `load`, which comes before every other call.
let stage: Required<Stage>;

function advised(position: unknown): Advised {
  return { ...showAdvice(stage, position), assumes: assumptionOf(stage.judge) };
}

function slipsOfOpponent(play: Play, viewing: Viewing): number {
  const { frames } = makeReplay(stage, play, { ...viewing, seat: otherSeat(viewing.seat) });
  return frames.reduce((total, { choice }) => total + (choice?.cost ?? 0), 0);
}

export const calls = {
  async load({ game, weights }: { game: GameSpec; weights?: WeightsSpec }): Promise<void> {
    stage = await loadStage(game, weights);
  },

  hint: (play: Play): Advised => advised(new Cursor(stage.game, stage.rules).seek(play).position()),

  advise: (fields: PositionFields): Advised => advised(stage.judge.positions.read(fields)),

  review({ play, ...viewing }: Viewing & { readonly play: Play }): Replay {
    const replay = makeReplay(stage, play, { ...viewing, explains: () => true });
    // With more seats, what a slip costs one opponent is not what it gives this seat.
    return replay.seats === 2 ? { ...replay, slips: slipsOfOpponent(play, viewing) } : replay;
  },
};

export type AnalystCalls = typeof calls;
