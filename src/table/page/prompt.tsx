// The bar under the felt: what has just happened, what to do now, and the buttons that are not cards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { otherSeat } from "../../core/game.js";
import { type Controls, moveAttributes } from "../draw/spot.js";
import type { SeatState } from "../protocol.js";
import { deedSentence, resultSentence, showdownSentence } from "../scene/narration.js";
import type { Scene } from "../scene/types.js";
import { shortName } from "../scene/words.js";
import type { Act } from "./use-seat.js";

const WORD_MOVES = [
  ["flee", "Flee", "F"],
  ["knock", "Knock", "K"],
  ["stand", "Stand", "K"],
];

const ADVICE: Record<string, string> = {
  flee: "flee",
  knock: "knock",
  stand: "stand",
  stock: "draw from the stock",
  take: "take the discard",
  drop: "drop this card",
};

function adviceFor(move: string, scene: Scene): string {
  if (move in ADVICE) return ADVICE[move];
  if (scene.kind === "golf") return `${move.startsWith("put") ? "put it in" : "turn up"} slot ${move.at(-1)}`;
  if (scene.kind !== "scoundrel") return `discard the ${shortName(move)}`;
  const option = scene.options.flat().find((each) => each.move === move);
  return `play the ${shortName(move)} (${option?.label.toLowerCase()})`;
}

function instruction({ legal }: SeatState, scene: Scene): string {
  if (scene.kind === "scoundrel") return legal.includes("flee") ? "Play a card, or flee." : "Play a card.";
  if (legal[0].startsWith("flip")) return "Tap a card to turn it up.";
  if (legal.includes("take")) return `${scene.lastTurn ? "Last turn: tap" : "Tap"} the stock or the discard.`;
  if (scene.kind === "scat") return "Tap a card to discard it.";
  return legal.includes("drop") ? "Tap a slot, or the discard to drop it." : "Tap a slot to put it in.";
}

/** The viewer is "You", except on a device that two people share. */
export function spokenNames({ names, seat, company }: SeatState): readonly string[] {
  return company === "device" ? names : names.with(seat, "You");
}

function headline(state: SeatState, scene: Scene): string {
  const { stage, result, hint } = state;
  const names = spokenNames(state);
  if (stage === "stopped") return state.note ?? "";
  if (stage === "handover") return `Waiting for ${names[state.seat]}…`;
  if (stage === "wait") return `Waiting for ${names[otherSeat(state.seat)]}…`;
  if (result !== null) return resultSentence(result, names);
  if (hint !== null) return `${hint.by} would ${adviceFor(hint.move, scene)}.`;
  if (stage === "move" || scene.kind === "scoundrel") return instruction(state, scene);
  return scene.moment === "peek" ? "Remember your near cards." : showdownSentence(scene, names);
}

function aside(state: SeatState, scene: Scene): string {
  const names = spokenNames(state);
  if (scene.kind === "scoundrel") return deedSentence(scene, names) || "You enter the dungeon.";
  if (scene.moment === "peek") return "You see them only this once.";
  if (state.result !== null) return `${deedSentence(scene, names)} ${showdownSentence(scene, names)}`;
  return deedSentence(scene, names) || `Round ${scene.round}.`;
}

export function Proceed({ act, children }: { act: Act; children: string }): JSX.Element {
  // The second half of a double click would otherwise skip the one look at the near cards.
  const onClick = (event: MouseEvent): unknown => event.detail <= 1 && act("proceed");
  return (
    <button type="button" class="button primary" data-proceed onClick={onClick}>
      {children}
    </button>
  );
}

function HintButton({ act }: { act: Act }): JSX.Element {
  const [thinking, setThinking] = useState(false);
  const ask = async (): Promise<void> => {
    setThinking(true);
    await act("hint");
    setThinking(false);
  };
  return (
    <button type="button" class="button" aria-keyshortcuts="H" aria-disabled={thinking} onClick={ask}>
      Hint{thinking && "…"}
    </button>
  );
}

interface PromptProps {
  readonly state: SeatState;
  readonly scene: Scene;
  readonly controls?: Controls;
  readonly act: Act;
}

export function Prompt({ state, scene, controls, act }: PromptProps): JSX.Element {
  const { stage } = state;
  const winner = state.result?.winner ?? null;
  const isVictory = state.company === "device" ? winner !== null : winner === state.seat;
  const peeking = scene.kind === "golf" && scene.moment === "peek";
  return (
    <div class={`prompt panel${state.result ? " final" : ""}${isVictory ? " victory" : ""}`}>
      <div role="status">
        <p class="faint">{aside(state, scene)}</p>
        <p class="headline">{headline(state, scene)}</p>
      </div>
      <div class="actions">
        {WORD_MOVES.map(([move, label, shortcut]) => {
          const action = moveAttributes({ move, controls, shortcut });
          return (
            action && (
              <button key={move} type="button" class="button" {...action}>
                {label}
              </button>
            )
          );
        })}
        {stage === "move" && <HintButton act={act} />}
        {stage === "look" && <Proceed act={act}>{peeking ? "Hide them" : "Next round"}</Proceed>}
        {stage === "over" && <Proceed act={act}>{state.dealLabel ? "Next deal" : "Play again"}</Proceed>}
        {(stage === "over" || stage === "stopped") && (
          <a class="button" href="#new">
            New table
          </a>
        )}
      </div>
    </div>
  );
}
