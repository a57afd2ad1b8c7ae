// What stands beside the felt: a hint's chances, the score sheet, the pack's results, the bot's pace and the rules.
import type { JSX } from "preact";
import type { Scene } from "../../core/kit/scene.js";
import { points } from "../../core/wording.js";
import { MoveChances } from "../draw/chances.js";
import { Segments } from "../draw/segments.js";
import { ScoreSheet } from "../draw/sheet.js";
import type { Pace, PackProgress, SeatState } from "../protocol.js";
import type { Act } from "./use-seat.js";

const PACE_OPTIONS: [Pace, string][] = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["quick", "Quick"],
];

export function packSummary({ size, results }: PackProgress): string | null {
  if (results.at(-1)?.place !== size) return null;
  const won = results.filter((result) => result.won).length;
  const mean = results.reduce((total, { score }) => total + score, 0) / results.length;
  const played = results.length === 1 ? "1 deal" : `${results.length} deals`;
  return `That was the last of the pack. You won ${won} of ${played}, with a mean score of ${points(Number(mean.toFixed(1)))}.`;
}

function PackSheet({ results, place }: PackProgress): JSX.Element | null {
  const rows = results.map((result) => ({
    label: String(result.place),
    cells: [result.won ? "won" : "lost", points(result.score)],
    best: result.won ? 0 : undefined,
    current: result.place === place,
  }));
  return rows.length === 0 ? null : (
    <ScoreSheet sheet={{ title: "The pack", columns: ["Deal", "Result", "Score"], rows }} />
  );
}

export function Sidebar({ state, scene, act }: { state: SeatState; scene: Scene; act: Act }): JSX.Element {
  const { hint, pack, brief } = state;
  return (
    <aside>
      {hint && (
        <section class="panel choice">
          <h2>Chance of winning</h2>
          <MoveChances {...hint} reason="" />
          <p class="faint">{hint.assumes}</p>
        </section>
      )}
      {scene.earlier !== undefined && scene.earlier.length > 0 && (
        <section class="panel rules">
          <h2>Earlier turns</h2>
          <ul>
            {scene.earlier.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {pack && <PackSheet {...pack} />}
      <ScoreSheet sheet={scene.sheet} />
      {state.result && state.stage !== "stopped" && <p class="panel faint saved">{state.note}</p>}
      {state.hasBots && (
        <section class="panel pace">
          <h2>Pace of bots</h2>
          <Segments
            label="Pace of bots"
            options={PACE_OPTIONS}
            value={state.pace}
            onChange={(pace) => act("pace", { pace })}
          />
        </section>
      )}
      <details class="panel rules" open={state.names.length === 1}>
        <summary>Rules in brief</summary>
        <ul>
          {brief.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </aside>
  );
}
