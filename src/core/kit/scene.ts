// The Scene contract. A scene is what one seat sees at one moment, as plain data. The playtest table and the
// report's replays draw it, and know nothing else about a game.
import type { GameEvent } from "../events.js";
import type { AnyGame, Json, Move, RulesOf, Seat, ViewOf } from "../game.js";
import type { PositionFields } from "../position.js";

/** A card in notation, or `FACE_DOWN`. */
export type Face = string;
export const FACE_DOWN: Face = "??";

export interface Button {
  /** In notation. The button works only while the move is legal. */
  readonly move: string;
  readonly label: string;
  /** Follows the label in bold, such as `−9`. */
  readonly figure?: string;
  readonly dangerous?: boolean;
  /** A letter or a digit that presses it. */
  readonly key?: string;
}

export interface Tag {
  readonly text: string;
  readonly tone?: "right" | "wrong";
}

/** A place for one card. */
export interface Spot {
  /** Null for an empty place. */
  readonly face: Face | null;
  /** Names the place for a screen reader and for `flights`, so it differs from the others in its area. */
  readonly name?: string;
  readonly caption?: string;
  /** Whether cards lie beneath this one. */
  readonly piled?: boolean;
  /** The move that a tap makes, and a key that does the same. */
  readonly move?: string;
  readonly key?: string;
  /** Drawn under the card. */
  readonly buttons?: readonly Button[];
  /** What a face-down card really is. */
  readonly truth?: Face;
  /** What the seat remembers of it. */
  readonly tag?: Tag;
}

/** A hand, a layout, or some piles. */
export interface Area {
  readonly name: string;
  readonly spots: readonly Spot[];
  /** Cards in a row. Without it the page wraps them to fit. */
  readonly columns?: number;
  /** Makes it a player's area, under a name plate. */
  readonly plate?: {
    readonly total?: string;
    readonly toMove?: boolean;
    readonly badges?: readonly string[];
  };
  /** Small areas with a plate, such as those of several opponents, lie together at the far side. */
  readonly small?: boolean;
  readonly tags?: readonly Tag[];
}

export interface Sheet {
  readonly title: string;
  /** The heading of the rows' labels, and then of each column. */
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly label: string;
    readonly cells: readonly string[];
    /** The cell to pick out, from 0. */
    readonly best?: number;
    readonly current?: boolean;
  }[];
  readonly totals?: readonly string[];
}

/** A spot's area and its own name. */
export type Place = readonly [area: string, spot: string];

export interface Scene {
  /** From the far side of the table to the near. */
  readonly areas: readonly Area[];
  readonly gauge?: { readonly label: string; readonly value: number; readonly most: number };
  readonly badges?: readonly string[];
  /** For moves that are not cards. A legal move that the scene offers nowhere gets a button of its own. */
  readonly buttons?: readonly Button[];
  /** Cards to list under the table, such as the deck in a replay. A `secret` list is one that the seat cannot see. */
  readonly spreads?: readonly {
    readonly name: string;
    readonly faces: readonly Face[];
    readonly secret?: boolean;
  }[];
  /** All who share a device see it. */
  readonly sheet?: Sheet;
  /** Such as `Round 3 of 9`. A replay can skip from one to the next. */
  readonly chapter?: string;
  /** What has just happened. */
  readonly news?: string;
  /** What came before `news` since this seat last moved, oldest first. */
  readonly earlier?: readonly string[];
  /** What to do now, or how the game ended. */
  readonly headline?: string;
  /** How cards have just moved, so that they can be shown moving. */
  readonly flights?: readonly (readonly [from: Place, to: Place])[];
}

/** A moment that the engine passes straight through, and at which a person has to stop and look. */
export interface Still extends Scene {
  /** The label of the button that goes on. */
  readonly proceed: string;
  /** Whether it holds no secret, so that people at one device look at it together. */
  readonly shared?: boolean;
}

/** The deal or one move, as a seat saw it. */
export interface Step {
  /** `NOBODY` for the deal. */
  readonly seat: Seat;
  /** Known only for the seat's own moves. */
  readonly move?: Move;
  readonly events: readonly GameEvent[];
  /** `describe` of the seat's view afterwards. */
  readonly described: Json;
}

export interface Result {
  /** Null for a draw, and for a lost game of one player. */
  readonly winner: Seat | null;
  /** In a draw, the seats that share the win. */
  readonly sharers: readonly Seat[];
  readonly scores: readonly number[];
}

/** What a scene is drawn from. At the table it holds no more than the seat has seen, so no scene can leak a card. */
export interface Sight<Played extends AnyGame = AnyGame> {
  readonly rules: RulesOf<Played>;
  readonly seat: Seat;
  /** By seat. The viewer's may be "You", so sentences about players are best in the past tense. */
  readonly names: readonly string[];
  readonly view: ViewOf<Played>;
  /** Null once the game is over. */
  readonly toMove: Seat | null;
  /** Empty unless it is this seat's move. */
  readonly legal: readonly Move[];
  readonly history: readonly Step[];
  readonly result: Result | null;
  /** By seat, once the game is over and its secrets can be shown. */
  readonly finalViews?: readonly ViewOf<Played>[];
  /** Beside advice, the position from the game's tracker. In a replay, what a bot believed. */
  readonly remembered?: PositionFields;
  /** Only in a replay, which can show every card. */
  readonly state?: ReturnType<Played["create"]>;
}

/** One key of a position, for the page on which a position is set up. */
export type PositionField = { readonly key: string; readonly label: string } & (
  | {
      readonly kind: "cards";
      /** How many there can be. With `columns` they are slots, and an empty one is unknown. */
      readonly most: number;
      readonly columns?: number;
    }
  | { readonly kind: "number"; readonly min: number; readonly max: number; readonly value?: number }
  | { readonly kind: "flag"; readonly value?: boolean }
);

export interface ScenePart<Played extends AnyGame = AnyGame> {
  draw(sight: Sight<Played>): Scene;
  /** The stills that the last step of the history passed through, oldest first. Every seat has as many. */
  stills?(sight: Sight<Played>): Still[];
  /** Whether the seat takes no more part. Its player may watch or leave, and the others do not wait for them. */
  isOut?(sight: Sight<Played>): boolean;
  /** A move as advice, such as `draw from the stock`. By default its notation. */
  nameMove?(move: Move): string;
  /** The rules in brief, a sentence or two for each. A `false` is left out. */
  rules?(rules: RulesOf<Played>): (string | false)[];
  /** What the keys do, such as `["1–4", "play"]`. */
  readonly keys?: readonly (readonly [keys: string, does: string])[];
  /** Three cards that stand for the game. */
  readonly emblem?: readonly Face[];
  positionFields?(rules: RulesOf<Played>): PositionField[];
}
