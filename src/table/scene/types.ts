// A scene is what one seat sees on the table at one moment, as plain data. The playtest server sends
// scenes, the replay viewer makes them, and one renderer draws both.
import type { Move, Seat } from "../../core/game.js";
import type { Observer } from "../../core/strategy.js";

/** A card in notation, or `FACE_DOWN`. */
export type Face = string;
export const FACE_DOWN: Face = "??";

/** The name of a place on the table, such as `stock`. */
export type Place = string;

export function handPlace(seat: Seat, slot: number): Place {
  return `hand-${seat}-${slot}`;
}

export function roomPlace(slot: number): Place {
  return `room-${slot}`;
}

/** What a player did in their latest turn. It never names a card that the other could not see. */
export interface Deed {
  readonly seat: Seat;
  /** In the past tense, so that it reads after a name and after "You". */
  readonly text: string;
}

interface SceneBase {
  /** Differs from one scene of a game to the next. */
  readonly step: number;
  readonly deed: Deed | null;
  /** How cards have just moved, for the renderer to show them moving. */
  readonly flights: readonly (readonly [from: Place, to: Place])[];
}

export interface DuelScene extends SceneBase {
  readonly kind: "golf" | "scat";
  /** Whose eyes these are. */
  readonly seat: Seat;
  /** `peek` is the one look at the near cards, and `showdown` is the end of a round. */
  readonly moment: "play" | "peek" | "showdown";
  readonly toMove: Seat | null;
  readonly round: number;
  /** By seat. Golf's are in slot order, and a Scat hand ends with the card just drawn. */
  readonly hands: readonly (readonly Face[])[];
  /** By seat: what each hand is worth, where the seat can tell. */
  readonly worth: readonly (number | null)[];
  readonly stock: number;
  readonly discard: Face | null;
  /** Golf: the card that the player to move holds. */
  readonly drawn: Face | null;
  readonly knocker: Seat | null;
  readonly lastTurn: boolean;
  /** For each finished round, the points or losses by seat. */
  readonly sheet: readonly (readonly number[])[];
}

/** One way to play a card of the room. */
export interface Option {
  readonly move: string;
  readonly label: string;
  /** What it does to health, or null for taking a weapon. */
  readonly change: number | null;
}

export interface DungeonScene extends SceneBase {
  readonly kind: "scoundrel";
  readonly health: number;
  readonly fullHealth: number;
  readonly roomNumber: number;
  /** A played card leaves a gap, so that the others stay where they are. */
  readonly room: readonly (Face | null)[];
  /** By place in the room. */
  readonly options: readonly (readonly Option[])[];
  readonly toPlay: number;
  readonly deck: number;
  readonly discard: Face | null;
  readonly weapon: Face | null;
  readonly lastKill: Face | null;
  readonly weaponReach: number;
  /** For each room entered: the health that it was left with, and whether it was fled. */
  readonly sheet: readonly { readonly health: number; readonly fled: boolean }[];
}

export type Scene = DuelScene | DungeonScene;

/** Builds one seat's scenes. It is told no more than a bot in that seat, so a scene cannot leak a card. */
export interface Witness extends Observer {
  /** Is told each move just before it is played. Moves are public. */
  expect(move: Move): void;
  scene(view: unknown, toMove: Seat | null): Scene;
  /** Moments that the engine passes straight through, and at which a person has to stop and look. */
  readonly stills: Scene[];
}

/** The scene with nothing private in it, for when both players can see the screen. */
export function inPublic(scene: Scene): Scene {
  if (scene.kind === "scoundrel" || scene.moment === "showdown") return scene;
  const isPrivate = scene.kind === "scat" || scene.moment === "peek";
  return {
    ...scene,
    moment: "play",
    hands: isPrivate ? scene.hands.map((hand) => hand.map(() => FACE_DOWN)) : scene.hands,
    worth: scene.worth.map(() => null),
    flights: [],
  };
}
