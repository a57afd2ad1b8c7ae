// What stands beside the felt: a hint's chances, the score sheet, the pack's results, the bot's pace and the rules.
import type { JSX } from "preact";
import { points } from "../../core/wording.js";
import { MoveChances } from "../draw/chances.js";
import { Segments } from "../draw/pickers.js";
import { ScoreSheet } from "../draw/sheet.js";
import type { PackProgress } from "../protocol.js";
import type { Pace } from "../setup.js";
import type { PromptProps } from "./prompt.js";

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

function Lines({
  title,
  lines = [],
  open,
}: {
  title: string;
  lines?: readonly string[];
  open: boolean;
}): JSX.Element {
  return (
    <details class="panel lines" open={open} hidden={lines.length === 0}>
      <summary>{title}</summary>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

export function Sidebar({ state, scene, act }: PromptProps): JSX.Element {
  const { hint, pack, brief } = state;
  return (
    <aside class="stack">
      {hint && (
        <section class="panel choice stack">
          <h2>Chance of winning</h2>
          <MoveChances {...hint} reason="" />
          <p class="faint">{hint.assumes}</p>
        </section>
      )}
      <Lines title="Earlier turns" lines={scene.earlier} open />
      {pack && <PackSheet {...pack} />}
      <ScoreSheet sheet={scene.sheet} />
      {state.result && state.stage !== "stopped" && <p class="panel faint">{state.note}</p>}
      {state.hasBots && (
        <section class="panel stack">
          <h2>Pace of bots</h2>
          <Segments
            label="Pace of bots"
            options={PACE_OPTIONS}
            value={state.pace}
            onChange={(pace) => act("pace", { pace })}
          />
        </section>
      )}
      <Lines title="Rules in brief" lines={brief} open={state.names.length === 1} />
    </aside>
  );
}
