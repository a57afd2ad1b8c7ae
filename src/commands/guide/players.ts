import { type GuidePlayer, guidePlayers } from "../../ai/guide/follow.js";
import type { GuideNumbers, GuidePart } from "../../core/kit/guide.js";
import { loadGuide } from "../../run/bot-files/guide.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadGame } from "../../run/load/load.js";
import { type GameSpec, gameKey } from "../../run/spec.js";

export type Pair = readonly [GuideNumbers, GuideNumbers];

interface Players {
  readonly part: GuidePart;
  playerOf(numbers: GuideNumbers): GuidePlayer;
}

const kept = new KeptLoads<Players>();

/** What a job needs to follow any card of a game. */
export function loadPlayers(spec: GameSpec): Promise<Players> {
  return kept.get(gameKey(spec), async () => {
    const part = await loadGuide(spec);
    return { part, playerOf: guidePlayers(part, { game: await loadGame(spec), rules: spec.rules }) };
  });
}
