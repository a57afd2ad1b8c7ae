// The cards of a position: places that are tapped to be chosen or emptied, and the deck that fills them.
import type { JSX } from "preact";
import { FACE_DOWN, type Face, type PositionField } from "../../core/kit/scene.js";
import { fullName, JOKER_FACE, shortName } from "../../core/wording.js";
import { CardFace } from "../draw/card.js";

export type CardsField = PositionField & { readonly kind: "cards" };

/** Where the next card goes. `slot` counts only in a field that has slots. */
export interface Cursor {
  readonly key: string;
  readonly slot: number;
}

/** The field with one more card, and its next slot unless it is now full. */
export function placed(
  { most, columns }: CardsField,
  before: readonly Face[],
  slot: number,
  face: Face,
): { faces: Face[]; next?: number } {
  const faces = columns ? before.with(slot, face) : [...before.slice(0, most - 1), face];
  const next = columns ? faces.indexOf(FACE_DOWN, slot) : faces.length;
  return { faces, next: next >= 0 && next < most ? next : undefined };
}

interface CardFieldProps {
  readonly field: CardsField;
  readonly faces: readonly Face[];
  readonly cursor: Cursor;
  setCursor(cursor: Cursor): void;
  onChange(faces: readonly Face[]): void;
}

export function CardField({ field, faces, cursor, setCursor, onChange }: CardFieldProps): JSX.Element {
  const { key, label, most, columns } = field;
  const places = columns || faces.length === most ? faces : [...faces, null];
  const tap = (slot: number): void => {
    setCursor({ key, slot });
    onChange(columns ? faces.with(slot, FACE_DOWN) : faces.toSpliced(slot, 1));
  };
  return (
    <fieldset class={columns ? "slots" : undefined} style={{ "--columns": columns }}>
      <legend>{label}</legend>
      {places.map((face, slot) => {
        const isOpen = face === null || face === FACE_DOWN;
        return (
          <button
            key={slot}
            type="button"
            aria-label={
              isOpen ? `${label}: ${columns ? `slot ${slot + 1}` : "add"}` : `Take back the ${fullName(face)}`
            }
            aria-current={cursor.key === key && (columns ? cursor.slot === slot : slot === places.length - 1)}
            onClick={() => tap(slot)}
          >
            {face === null ? "+" : <CardFace face={face} />}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Deck({
  deck,
  used,
  pick,
}: Record<"deck" | "used", readonly Face[]> & { pick(face: Face): void }): JSX.Element {
  const count = (faces: readonly Face[], face: Face): number => faces.filter((each) => each === face).length;
  const suits = [...new Set(deck.map((face) => face[1]))].sort();
  return (
    <fieldset class="deck">
      <legend>Tap a card to put it in the lit place. Tap it there to take it back.</legend>
      {suits.map((suit) => (
        <div key={suit} class={`suit-${suit}`}>
          {[...new Set(deck)]
            .filter((face) => face[1] === suit)
            .map((face) => (
              <button
                key={face}
                type="button"
                aria-label={fullName(face)}
                disabled={count(used, face) >= count(deck, face)}
                onClick={() => pick(face)}
              >
                {face === JOKER_FACE ? "Jkr" : shortName(face)}
              </button>
            ))}
        </div>
      ))}
    </fieldset>
  );
}
