// The scene of a game whose kit has none: the cards that `describe` names, its other fields, and a button for each move.
import { NO_CARD } from "../../core/cards.js";
import type { GameEvent } from "../../core/events.js";
import type { AnyGame, Json } from "../../core/game.js";
import {
  type Area,
  FACE_DOWN,
  type Face,
  type Scene,
  type ScenePart,
  type Sight,
} from "../../core/kit/scene.js";
import { capitalized, shortName } from "../../core/wording.js";

const FACE = /^([2-9TJQKA][CDHS]|XX|\?\?)$/;

function isFace(value: Json): value is Face {
  return typeof value === "string" && FACE.test(value);
}

/** `topDiscard` and `top_discard` are both "top discard". */
function inWords(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
}

function isRowOfCards(value: Json): value is readonly (Face | null)[] {
  return Array.isArray(value) && value.every((item) => item === null || isFace(item));
}

/** The innermost values under their names. A list of cards, or of plain values, is one value. */
function fieldsOf(value: Json, name: string): [string, Json][] {
  if (value === null || typeof value !== "object") return [[name, value]];
  const isList = Array.isArray(value);
  if (isList && value.every((item) => item === null || typeof item !== "object")) return [[name, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(inner, `${name} ${isList ? Number(key) + 1 : inWords(key)}`.trim()),
  );
}

function textOf(value: Json): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "none");
}

function eventText({ kind, card, points }: GameEvent): string {
  if (kind === "score") return `score ${points}`;
  return card === NO_CARD ? kind : `${kind} ${shortName(card)}`;
}

function newsOf({ history, names }: Sight, game: AnyGame): string {
  const { seat, move, events } = history[history.length - 1];
  if (history.length === 1) return "The cards are dealt.";
  const deed = events.map(eventText).join(", ") || (move === undefined ? "a move" : game.formatMove(move));
  return `${names[seat]}: ${deed}.`;
}

/** The areas and the badges of one view. What `describe` names first lies nearest. */
function layOut(described: Json): { areas: Area[]; badges: string[] } {
  const areas: Area[] = [];
  const badges: string[] = [];
  for (const [key, value] of fieldsOf(described, "")) {
    const name = capitalized(key || "table");
    const faces = isFace(value) ? [value] : value;
    if (!isRowOfCards(faces)) badges.push(`${name}: ${textOf(value)}`);
    // A card whose name is a legal move can be tapped.
    else areas.unshift({ name, plate: {}, spots: faces.map((face) => ({ face, move: face ?? undefined })) });
  }
  return { areas, badges };
}

/** At the end, each row of another seat's that holds a card which this seat's rows do not. */
function secretsOf({ finalViews = [], names }: Sight, game: AnyGame, own: readonly Area[]): Scene["spreads"] {
  const facesIn = ({ spots }: Area): Face[] => spots.flatMap(({ face }) => face ?? []);
  const shown = [FACE_DOWN, ...own.flatMap(facesIn)];
  return finalViews.flatMap((view, seat) =>
    layOut(game.describe(view))
      .areas.filter((area) => facesIn(area).some((face) => !shown.includes(face)))
      .map((area) => ({ name: `What ${names[seat]} saw as “${area.name}”`, faces: facesIn(area) })),
  );
}

export function plainScene(game: AnyGame): ScenePart {
  return {
    draw(sight) {
      const { areas, badges } = layOut(game.describe(sight.view));
      return { areas, badges, spreads: secretsOf(sight, game, areas), news: newsOf(sight, game) };
    },
  };
}
