import type { GuideNumbers, GuidePart, GuideReader } from "../../core/kit/guide.js";
import { loadGuide } from "../../run/guide-file.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadGame } from "../../run/load/load.js";
import { type GameSpec, gameKey } from "../../run/spec.js";

interface Readers {
  readonly part: GuidePart;
  readerOf(numbers: GuideNumbers): GuideReader;
}

const kept = new KeptLoads<Readers>();

/** What a job needs to follow any card of a game. */
export function loadReaders(spec: GameSpec): Promise<Readers> {
  return kept.get(gameKey(spec), async () => {
    const part = await loadGuide(spec);
    return { part, readerOf: part.readers({ game: await loadGame(spec), rules: spec.rules }) };
  });
}
