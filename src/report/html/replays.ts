// The replays of the bundled games, drawn for a page.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { Transcript } from "../../core/transcript.js";
import { bundledSpec } from "../../run/log-opener.js";
import { loadStage, makeReplay, packReplay, type Viewing } from "../../table/scene/make-replay.js";

export async function drawReplay(transcript: Transcript, viewing: Omit<Viewing, "names">): Promise<string> {
  const { judge, ...stage } = await loadStage(bundledSpec(transcript));
  // Where no weights cover the rules, playing out every move of every replay would take minutes.
  const isQuick = judge.warning === undefined && !(judge.evaluator instanceof RolloutEvaluator);
  const names = transcript.players.map(({ name }) => name);
  return packReplay(makeReplay(isQuick ? { ...stage, judge } : stage, transcript, { ...viewing, names }));
}
