// Says how two moves differ, by where the best way after each of them ends the room.
import { ACE, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { listed } from "../../../core/wording.js";
import { UNARMED } from "../rules/hero.js";
import { FLEE, formatScoundrelMove, isMonster, strength } from "../rules/moves.js";
import type { ScoundrelView } from "../rules/view.js";
import { healthOf, reachOf, type Status, statusOf, weaponOf } from "./status.js";
import type { RoomEnd } from "./ways.js";

interface Option {
  readonly move: Move;
  /** None for a flight, or if every way is fatal. */
  readonly end?: RoomEnd;
  readonly chance?: number;
  /** The mean score of its wins, where that is known. */
  readonly score?: number;
}

function arms(status: Status): string {
  if (weaponOf(status) === UNARMED) return "no usable weapon";
  if (reachOf(status) === ACE) return `a weapon of ${weaponOf(status)} that hits any monster`;
  return `a weapon of ${weaponOf(status)} that hits monsters up to ${reachOf(status)}`;
}

function factsOf({ status, carried }: RoomEnd): string[] {
  return [
    `${healthOf(status)} health`,
    arms(status),
    carried === NO_CARD ? "" : `${formatCard(carried)} carried`,
  ];
}

/** What `option` leads to, leaving out what `other` leads to as well. */
function describe(view: ScoundrelView, option: Option, other: Option): string {
  const stays: RoomEnd = { status: statusOf(view), carried: NO_CARD };
  const otherEnd = other.move === FLEE ? stays : other.end;
  const shared = otherEnd === undefined ? [] : factsOf(otherEnd);
  const own = (end: RoomEnd): string =>
    listed(factsOf(end).filter((fact, place) => place === 0 || (fact !== "" && fact !== shared[place])));
  if (option.move === FLEE) {
    const threat = view.room.filter(isMonster).reduce((total, card) => total + strength(card), 0);
    const saved = threat === 0 ? "saves these cards for later" : `puts off ${threat} points of monsters`;
    return `fleeing keeps ${own(stays)}, and ${saved}`;
  }
  const name = formatScoundrelMove(option.move);
  if (option.end === undefined) return `${name} leaves no way to survive the room`;
  return `${name} ends the ${option.end.carried === NO_CARD ? "game" : "room"} with ${own(option.end)}`;
}

/** For moves of equal chance. */
function contrastScores(better: Option, worse: Option): string {
  const [first, second] = [better, worse].map(({ move }) =>
    move === FLEE ? "fleeing" : formatScoundrelMove(move),
  );
  const scores = [better.score, worse.score].map(Number);
  const digits = scores[0].toFixed(1) === scores[1].toFixed(1) ? 3 : 1;
  const [more, less] = scores.map((score) => Number(score.toFixed(digits)));
  const mean = scores.every(Number.isInteger) && better.chance === 1 ? "" : " on average";
  const both = better.chance === 1 ? "Both win for certain" : "Both win equally often";
  return `${both}, but a win after ${first} scores ${more}${mean}, and after ${second} only ${less}.`;
}

export function contrast(view: ScoundrelView, better: Option, worse: Option): string {
  if (better.chance === worse.chance && Number(better.score) > Number(worse.score))
    return contrastScores(better, worse);
  if (better.end !== undefined && better.end === worse.end) {
    const names = `${formatScoundrelMove(better.move)} and ${formatScoundrelMove(worse.move)}`;
    return `${names} come to the same: ${listed(factsOf(better.end).filter((fact) => fact !== ""))}.`;
  }
  const sentence = `${describe(view, better, worse)}; ${describe(view, worse, better)}.`;
  return sentence[0].toUpperCase() + sentence.slice(1);
}
