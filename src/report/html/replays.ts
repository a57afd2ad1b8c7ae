// The replays of the bundled games, drawn for a page.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { Transcript } from "../../core/transcript.js";
import { bundledSpec } from "../../run/logs/opener.js";
import { loadStage, makeReplay, packReplay, type Viewing } from "../../table/scene/make-replay.js";

export async function drawReplay(transcript: Transcript, viewing: Omit<Viewing, "names">): Promise<string> {
  // A review's example must show the chances that the review found. Other replays are many, and search little.
  const effort = viewing.explains === undefined ? 0 : 1;
  const { judge, ...stage } = await loadStage(bundledSpec(transcript), undefined, effort);
  // Where no weights cover the rules, playing out every move of every replay would take minutes.
  const isQuick = !(judge.evaluator instanceof RolloutEvaluator);
  const names = transcript.players.map(({ name }) => name);
  return packReplay(makeReplay(isQuick ? { ...stage, judge } : stage, transcript, { ...viewing, names }));
}
