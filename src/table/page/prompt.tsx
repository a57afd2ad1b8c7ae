// The bar beside the felt: what has just happened, what to do now, and the buttons that are not cards.
import type { JSX } from "preact";
import type { Scene } from "../../core/kit/scene.js";
import { chanceText, listed } from "../../core/wording.js";
import { ChanceChip, type Controls, moveAttributes } from "../draw/controls.js";
import type { SeatState } from "../protocol.js";
import { useTask } from "./api.js";
import { Button } from "./frame.js";
import type { Act } from "./use-seat.js";

function headline(state: SeatState, scene: Scene): string {
  const { stage, hint, names, seat, note, result, awaited, watching } = state;
  if (result !== null) return scene.headline ?? "";
  if (stage === "stopped") return note ?? "";
  if (stage === "handover") return `Waiting for ${names[seat]}…`;
  if (stage === "wait") return `${watching ? "You are out. " : ""}Waiting for ${listed(awaited)}…`;
  if (hint !== null) return `Best: ${hint.moves[0].name}, with ${chanceText(hint.moves[0])} to win.`;
  return scene.headline ?? "Your move.";
}

/** What keeps the friends by link, or stands between a finished game and the next. */
export function friendsLine({ stage, ready, gone, away, awaited, result, note }: SeatState): string | null {
  const have = (names: readonly string[]): string =>
    `${listed(names)} ${names.length === 1 ? "has" : "have"}`;
  if (result !== null && gone.length > 0) return `${have(gone)} left the table.`;
  if (stage !== "stopped" && away.length > 0)
    return `${have(away)} closed the page or lost the connection, and can still come back.`;
  if (result === null) return null;
  if (stage === "wait") return `Waiting for ${listed(awaited)} to agree to another match…`;
  if (ready.length > 0) return `${listed(ready)} would like another match.`;
  return stage === "stopped" ? note : null;
}

function anotherLabel({ pack, practice }: SeatState): string {
  if (pack !== null) return pack.place < pack.size ? "Next deal" : "Play the pack again";
  return practice ? "Try it again" : "Play again";
}

export function Proceed({ act, children }: { act: Act; children: string }): JSX.Element {
  return (
    <button type="button" class="button primary" data-proceed onClick={() => act("proceed")}>
      {children}
    </button>
  );
}

function HintButton({ act }: { act: Act }): JSX.Element {
  const { busy, run } = useTask(() => act("hint"));
  return (
    <Button shortcut="H" busy={busy} onClick={run}>
      Hint
    </Button>
  );
}

export interface PromptProps {
  readonly state: SeatState;
  readonly scene: Scene;
  readonly controls: Controls;
  readonly act: Act;
  review(): void;
  leave(): void;
}

export function Prompt({ state, scene, controls, act, review, leave }: PromptProps): JSX.Element {
  const { stage, result, hint } = state;
  const winner = result?.winner ?? null;
  const isVictory = winner !== null && state.ownSeats.includes(winner);
  const friends = friendsLine(state);
  const looks = [result && "final", isVictory && "victory", hint && "hinted"].filter(Boolean);
  return (
    <div class={`prompt panel ${looks.join(" ")}`}>
      <div role="status">
        {hint === null && <p class="faint news">{scene.news}</p>}
        <p class="headline">{headline(state, scene)}</p>
        {hint !== null && <p class="faint">{hint.reason}</p>}
        {friends && <p class="friends">{friends}</p>}
      </div>
      <div class="actions">
        {scene.buttons?.map(({ move, label, figure, key }) => {
          const action = moveAttributes(controls, move, key);
          return (
            action && (
              <button key={move} type="button" class="button" {...action}>
                {label}
                {figure && <b>&nbsp;{figure}</b>}
                <ChanceChip {...controls} move={move} />
              </button>
            )
          );
        })}
        {stage === "move" && <HintButton act={act} />}
        {stage === "look" && <Proceed act={act}>{state.proceed ?? ""}</Proceed>}
        {result !== null && (
          <Button shortcut="V" onClick={review}>
            Review
          </Button>
        )}
        {stage === "over" && state.gone.length === 0 && <Proceed act={act}>{anotherLabel(state)}</Proceed>}
        {(result !== null || stage === "stopped") && (
          <Button onClick={leave}>{state.practice ? "Back to the game" : "New table"}</Button>
        )}
      </div>
    </div>
  );
}
