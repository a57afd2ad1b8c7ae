// Chances of winning: of each move in one position, and along a whole game.
import type { JSX } from "preact";
import { capitalized, chanceText } from "../../core/wording.js";
import type { Replay, ShownAdvice } from "../scene/replay.js";

function certainty({ moves, interval }: ShownAdvice): string {
  if (moves.every(({ exact }) => exact)) return "These chances are exact.";
  if (interval === undefined) return "";
  const [low, high] = interval.map((chance) => chanceText({ chance, exact: false }));
  return `The best chance is an estimate, and may be from ${low} to ${high}. The order of the moves is surer.`;
}

export function MoveChances(advice: ShownAdvice & { readonly played?: string }): JSX.Element {
  const { moves, reason, played } = advice;
  return (
    <>
      <ol class="chances">
        {moves.map((each) => (
          <li
            key={each.move}
            class={each.move === played ? "played" : undefined}
            style={{ "--chance": each.chance }}
          >
            <span>
              {capitalized(each.name)} {each.move === played && <small>played</small>}
            </span>
            <b>{chanceText(each)}</b>
          </li>
        ))}
      </ol>
      <p class="reason">
        {reason} {certainty(advice)}
      </p>
    </>
  );
}

interface GraphProps {
  readonly replay: Replay;
  readonly at: number;
  seek(frame: number): void;
}

/** The line is the best chance at each choice. Where it falls in red, the move played gave some away. */
export function ChanceGraph({ replay, at, seek }: GraphProps): JSX.Element | null {
  const { frames, outcome, seats } = replay;
  const last = frames.length - 1;
  const choices = frames.flatMap(({ choice }, frame) =>
    choice ? [{ frame, best: choice.moves[0].chance, cost: choice.cost }] : [],
  );
  if (choices.length === 0) return null;
  const point = (frame: number, chance: number): string => `${frame} ${100 * (1 - chance)}`;
  const line = [
    point(0, choices[0].best),
    ...choices.flatMap(({ frame, best, cost }) => [point(frame, best), point(frame, best - cost)]),
    ...(outcome === undefined ? [] : [point(last, outcome)]),
  ].join("L");
  const drops = choices
    .filter(({ cost }) => cost > 0)
    .map(({ frame, best, cost }) => `M${point(frame, best)}v${100 * cost}`);
  const onPointerDown = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    seek(Math.round((last * (clientX - left)) / width));
  };
  return (
    <figure class="graph">
      <svg
        viewBox={`0 0 ${last} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The chance of winning, move by move"
        onPointerDown={onPointerDown}
      >
        <path class="under" d={`M${line}V100H0z`} />
        <path class="even" d={`M${point(0, 1 / Math.max(2, seats))}H${last}`} />
        <path class="line" d={`M${line}`} />
        <path class="drops" d={drops.join("")} />
        <path class="now" d={`M${at} 0V100`} />
      </svg>
      <figcaption style={{ [seats > 2 ? "top" : "bottom"]: "0.25rem" }}>
        Chance of winning, 0 to 100%
      </figcaption>
    </figure>
  );
}
