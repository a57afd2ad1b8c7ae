// A place on the table that holds a card, and what the table lets a viewer do there.
import type { ComponentChildren, JSX } from "preact";
import { FACE_DOWN, type Face, type Place } from "../scene/types.js";
import { fullName } from "../scene/words.js";
import { CardFace } from "./card.js";

/** Present when the viewer may move. */
export interface Controls {
  readonly legal: readonly string[];
  readonly hinted?: string;
  play(move: string): void;
}

interface MoveProps {
  readonly move?: string;
  readonly controls?: Controls;
  /** The key that makes the move. */
  readonly shortcut?: string;
}

/** What makes a button play a move. The page finds moves and their keys by these attributes. */
export function moveAttributes({ move, controls, shortcut }: MoveProps): object | undefined {
  if (move === undefined || !controls?.legal.includes(move)) return undefined;
  return {
    "data-move": move,
    "data-hinted": controls.hinted === move ? "" : undefined,
    "aria-keyshortcuts": shortcut,
    onClick: () => controls.play(move),
  };
}

interface SpotProps extends MoveProps {
  readonly place: Place;
  readonly label: string;
  readonly face: Face | null;
  /** What a face-down card really is, in a replay that shows all cards. */
  readonly truth?: Face | null;
  readonly caption?: ComponentChildren;
  /** Whether cards lie beneath this one. */
  readonly piled?: boolean;
}

export function Spot(props: SpotProps): JSX.Element {
  const { place, label, face, truth, caption, piled } = props;
  const seenThrough = face === FACE_DOWN && truth != null && truth !== FACE_DOWN;
  const shown = seenThrough ? truth : face;
  const name = `${label}: ${shown === null ? "empty" : fullName(shown)}${seenThrough ? ", face down" : ""}`;
  const action = moveAttributes(props);
  return (
    <div class="spot">
      <div class={`berth${piled ? " piled" : ""}`}>
        <div
          class={`holder${seenThrough ? " seen-through" : ""}`}
          data-place={place}
          role="img"
          aria-label={name}
          aria-hidden={action !== undefined}
        >
          {shown !== null && <CardFace face={shown} />}
        </div>
        {action && <button type="button" class="tap" aria-label={name} {...action} />}
      </div>
      {caption !== undefined && <div class="caption">{caption}</div>}
    </div>
  );
}
