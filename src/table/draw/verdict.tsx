// What a game came to: how much of it was luck, and the choices that cost most.
import type { JSX } from "preact";
import { capitalized, chanceText } from "../../core/wording.js";
import type { Choice, Replay } from "../scene/replay.js";

const MOST_LISTED = 5;
/** Smaller differences are within an evaluator's error. */
const LEAST_COST = 0.01;

function whole(share: number): number {
  return Math.round(100 * share);
}

function inPoints(points: number): string {
  return `${points} percentage ${points === 1 ? "point" : "points"}`;
}

/**
 * Luck is what is left of the result once the choices are counted, so the figures add up and agree with the graph.
 * The luck that `review` takes out is sampled: right on average, but tens of points off in a single game.
 */
function luckSentence(choices: readonly Choice[], { outcome, seats, slips }: Replay): string {
  const cost = whole(choices.reduce((total, choice) => total + choice.cost, 0));
  if (outcome === undefined) return `Of the chance of winning, the choices so far cost ${inPoints(cost)}.`;
  const [opening] = choices[0].moves;
  const luck = whole(outcome) - whole(opening.chance) + cost - whole(slips ?? 0);
  const theirs = slips === undefined ? "" : `, and the opponent's gave ${whole(slips)}`;
  const source =
    seats === 1 || slips !== undefined
      ? "The luck of the cards"
      : `Luck, with any slips of the ${seats === 2 ? "opponent" : "opponents"},`;
  const effect = `${luck < 0 ? "took" : "gave"} ${Math.abs(luck)}`;
  const shared = seats === 2 ? "a draw" : "a shared win";
  const ending = `${outcome === 0 ? "a loss" : outcome === 1 ? "a win" : shared}, at ${whole(outcome)}%`;
  return `The chance of winning began at ${chanceText(opening)}. The choices cost ${inPoints(cost)}${theirs}. ${source} ${effect}, which makes ${ending}.`;
}

export function Verdict({ replay, seek }: { replay: Replay; seek(frame: number): void }): JSX.Element | null {
  const priced = replay.frames.flatMap(({ choice, ...rest }, frame) =>
    choice ? [{ ...choice, ...rest, frame }] : [],
  );
  if (priced.length === 0) return null;
  const costliest = priced.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  return (
    <section class="panel verdict stack">
      <h2>Luck and choices</h2>
      <p class="luck">{luckSentence(priced, replay)}</p>
      {costliest.length === 0 && <p>No choice cost as much as a percentage point.</p>}
      <ol class="mistakes" aria-label="The costliest choices">
        {costliest.slice(0, MOST_LISTED).map(({ frame, scene, movesPlayed, moves, played }) => {
          const [best, made = best] = [moves[0], moves.find(({ move }) => move === played)];
          return (
            <li key={frame}>
              <button type="button" onClick={() => seek(frame)}>
                <small>{[scene.chapter, `move ${movesPlayed + 1}`].filter(Boolean).join(", ")}</small>
                <b>{`${chanceText(best)} → ${chanceText(made)}`}</b>
                <span>{`${capitalized(made.name)}. Better: ${best.name}.`}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="faint">{replay.assumes}</p>
    </section>
  );
}
