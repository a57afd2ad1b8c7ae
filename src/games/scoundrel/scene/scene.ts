// Scoundrel on the table: health, the room, and under it the deck, the weapon and the discards.
import { ACE, type Card, DIAMONDS, LOWEST_RANK, makeCard, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import {
  type Area,
  type Button,
  FACE_DOWN,
  type Face,
  type Place,
  type Scene,
  type ScenePart,
  type Sheet,
  type Sight,
  type Spot,
  type Step,
} from "../../../core/kit/scene.js";
import { cardOrNull, formatCard, parseCard } from "../../../core/notation.js";
import { points, signed } from "../../../core/wording.js";
import type { scoundrel } from "../rules/game.js";
import { Hero, UNARMED } from "../rules/hero.js";
import {
  cardPlayed,
  FLEE,
  formatScoundrelMove,
  isPotion,
  isWeapon,
  ROOM_SIZE,
  usesWeapon,
} from "../rules/moves.js";
import { explainScore, nameScoundrelMove, scoundrelFields, scoundrelRules, tellMove } from "./words.js";

type ScoundrelSight = Sight<typeof scoundrel>;

const ROOM = "Room";
const GEAR = "Deck, weapon and discards";
/** The keys under 1 to 4, for fighting bare-handed when the weapon would do. */
const SECOND_KEYS = "QWER";

function shownAfter({ described }: Step): { readonly health: number; readonly room: readonly Face[] } {
  return described as { health: number; room: Face[] };
}

function opensRoom({ events }: Step): boolean {
  return events.some(({ kind }) => kind === "reveal");
}

/** The places in `history` at which a room was entered. The last card of all may be a room of its own. */
function roomStarts({ history, result }: ScoundrelSight): number[] {
  const starts: number[] = [];
  for (const [index, step] of history.entries()) {
    const isFinal = result !== null && index === history.length - 1;
    if (!isFinal && (opensRoom(step) || index - starts[starts.length - 1] === ROOM_SIZE - 1))
      starts.push(index);
  }
  return starts;
}

function inRoom(place: number): Place {
  return [ROOM, `Card ${place + 1}`];
}

function buttonFor({ view, rules }: ScoundrelSight, move: Move, key: string): Button {
  const card = cardPlayed(move);
  const button = { move: formatScoundrelMove(move), key };
  if (isWeapon(card)) return { ...button, label: "Take" };
  const hero = new Hero(rules);
  hero.copyFrom(view);
  hero.play(move);
  const label = isPotion(card) ? "Drink" : usesWeapon(move) ? "Weapon" : "Fists";
  return { ...button, label, figure: signed(hero.health - view.health), dangerous: hero.dead };
}

/** A played card leaves a gap, so that the others stay where they are. */
function roomArea(sight: ScoundrelSight, entered: readonly Face[]): Area {
  const spots = Array.from({ length: ROOM_SIZE }, (_, place): Spot => {
    const card = place < entered.length ? parseCard(entered[place]) : NO_CARD;
    const moves = sight.legal.filter((move) => move !== FLEE && cardPlayed(move) === card).toReversed();
    const buttons = moves.map((move, index) =>
      buttonFor(sight, move, index === 0 ? String(place + 1) : SECOND_KEYS[place]),
    );
    const face = sight.view.room.includes(card) ? formatCard(card) : null;
    return { name: inRoom(place)[1], face, move: buttons[0]?.move, buttons };
  });
  return { name: ROOM, spots, columns: ROOM_SIZE };
}

function destinationOf(move: Move): string {
  if (isWeapon(cardPlayed(move))) return "Weapon";
  return usesWeapon(move) ? "Last kill" : "Discards";
}

function gearArea({ view, history }: ScoundrelSight): Area {
  const moves = history.flatMap(({ move }) => (move === undefined || move === FLEE ? [] : [move]));
  const lastTo = (destination: string, among: Move[]): Card => {
    const move = among.findLast((each) => destinationOf(each) === destination);
    return move === undefined ? NO_CARD : cardPlayed(move);
  };
  const sinceArmed = moves.slice(moves.findLastIndex((move) => isWeapon(cardPlayed(move))) + 1);
  const reach = view.weaponReach === ACE ? "Hits any" : `Hits up to ${view.weaponReach}`;
  // A weapon held from the start is no card of the deck, and is drawn as the diamond that it equals.
  const weapon =
    view.weapon === UNARMED
      ? { face: null, caption: "No weapon" }
      : {
          face: formatCard(makeCard(view.weapon, DIAMONDS)),
          caption: view.weaponReach < LOWEST_RANK ? "Worn out" : reach,
        };
  return {
    name: GEAR,
    small: true,
    spots: [
      {
        name: "Deck",
        face: view.deckSize > 0 ? FACE_DOWN : null,
        piled: view.deckSize > 1,
        caption: `Deck · ${view.deckSize}`,
      },
      { name: "Weapon", ...weapon },
      { name: "Last kill", face: cardOrNull(lastTo("Last kill", sinceArmed)), caption: "Last kill" },
      { name: "Discards", face: cardOrNull(lastTo("Discards", moves)), caption: "Discards" },
    ],
  };
}

function healthByRoom({ history }: ScoundrelSight, starts: readonly number[]): Sheet {
  const rows = starts.map((_, room) => {
    const last = history[starts[room + 1] ?? history.length - 1];
    const current = room === starts.length - 1;
    const health = String(Math.max(0, shownAfter(last).health));
    return { label: String(room + 1), cells: [last.move === FLEE && !current ? "fled" : health], current };
  });
  return { title: "Health by room", columns: ["Room", "Health"], rows };
}

function flightsOf({ history }: ScoundrelSight, starts: readonly number[]): Scene["flights"] {
  const now = history.length - 1;
  const { move, events } = history[now];
  const dealt = events
    .filter(({ kind }) => kind === "reveal")
    .map(({ slot }): [Place, Place] => [[GEAR, "Deck"], inRoom(slot)]);
  if (move === undefined || move === FLEE) return dealt;
  const before = shownAfter(history[starts.findLast((start) => start < now) ?? 0]).room;
  const carried = starts.includes(now)
    ? [[inRoom(before.indexOf(shownAfter(history[now]).room[0])), inRoom(0)] as const]
    : [];
  return [
    [inRoom(before.indexOf(formatCard(cardPlayed(move)))), [GEAR, destinationOf(move)]],
    ...carried,
    ...dealt,
  ];
}

function draw(sight: ScoundrelSight): Scene {
  const { view, history, result, rules, remembered, state } = sight;
  const [name] = sight.names;
  const starts = roomStarts(sight);
  const { move } = history[history.length - 1];
  const change = move === undefined ? 0 : view.health - shownAfter(history[history.length - 2]).health;
  const deed = `${name} ${move === undefined ? "entered the dungeon" : tellMove(move, change)}.`;
  const mayFlee = sight.legal.includes(FLEE);
  const scene: Scene = {
    gauge: { label: "Health", value: Math.max(0, view.health), most: new Hero(rules).fullHealth },
    badges: result === null ? [`${view.toPlay} to play`] : [],
    areas: [roomArea(sight, shownAfter(history[starts[starts.length - 1]]).room), gearArea(sight)],
    buttons: mayFlee ? [{ move: "flee", label: "Flee", key: "F" }] : [],
    spreads: [
      { name: "Fled, and known to lie at the bottom of the deck", faces: (remembered?.fled ?? []) as Face[] },
      { name: "The deck from the top", faces: state?.deck.remaining().map(formatCard) ?? [], secret: true },
    ],
    sheet: healthByRoom(sight, starts),
    chapter: `Room ${starts.length}`,
    flights: flightsOf(sight, starts),
  };
  if (result === null)
    return { ...scene, news: deed, headline: mayFlee ? "Play a card, or flee." : "Play a card." };
  const [score] = result.scores;
  return {
    ...scene,
    news: `${deed} ${explainScore(score, view, rules)}`,
    headline: `${name} ${result.winner === null ? "died in" : "cleared"} the dungeon, and scored ${points(score)}.`,
  };
}

export const scoundrelScene: ScenePart<typeof scoundrel> = {
  draw,
  nameMove: nameScoundrelMove,
  rules: scoundrelRules,
  keys: [
    ["1–4", "play"],
    ["Q W E R", "fists instead"],
    ["F", "flee"],
  ],
  emblem: ["7H", "9D", "KS"],
  positionFields: scoundrelFields,
};
