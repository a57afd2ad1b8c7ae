// The replays of the bundled games, drawn for a page.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { Transcript } from "../../core/transcript.js";
import { bundledSpec } from "../../run/logs/opener.js";
import { loadStage, makeReplay, packReplay, type Viewing } from "../../table/scene/make-replay.js";

export async function drawReplay(transcript: Transcript, viewing: Omit<Viewing, "names">): Promise<string> {
  const spec = bundledSpec(transcript);
  // Replays are many, and search little. The move that a review points at must show the chances that it found.
  const { judge, ...stage } = await loadStage(spec, undefined, 0);
  const explainer = viewing.explains && (await loadStage(spec)).judge;
  // Where no weights cover the rules, playing out every move of every replay would take minutes.
  const isQuick = !(judge.evaluator instanceof RolloutEvaluator);
  const names = transcript.players.map(({ name }) => name);
  return packReplay(
    makeReplay(isQuick ? { ...stage, judge } : stage, transcript, { ...viewing, names, explainer }),
  );
}
