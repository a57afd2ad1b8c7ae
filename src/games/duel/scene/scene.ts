// What the tables of Golf and Scat have in common: the piles, the players around them, and the pause at a showdown.
import type { Card } from "../../../core/cards.js";
import type { AnyGame, Seat } from "../../../core/game.js";
import {
  type Area,
  FACE_DOWN,
  type Face,
  type Scene,
  type ScenePart,
  type Sight,
  type Spot,
} from "../../../core/kit/scene.js";
import { cardOrNull } from "../../../core/notation.js";
import { capitalized } from "../../../core/wording.js";
import { formatDuelMove, KNOCK, STAND } from "../rules/moves.js";
import { keyFor } from "../rules/position-notation.js";
import { Round } from "./round.js";
import { nameDuelMove } from "./words.js";

export const PILES = "Piles";

/** The stock and the discards. A round that is over no longer counts its stock. */
export function piles(stockSize: number | undefined, topDiscard: Card, move = "take", ...more: Spot[]): Area {
  const stock: Spot = {
    name: "Stock",
    face: stockSize === 0 ? null : FACE_DOWN,
    piled: stockSize === undefined || stockSize > 1,
    caption: stockSize === undefined ? "Stock" : `Stock · ${stockSize}`,
    move: "stock",
    key: "S",
  };
  const discards = { name: "Discard", face: cardOrNull(topDiscard), caption: "Discard", move, key: "D" };
  return { name: PILES, spots: [stock, discards, ...more] };
}

/** A player's cards. `believed` is what the viewer remembers of them. */
type Holding = (seat: Seat, small: boolean, believed?: readonly Face[]) => Omit<Area, "name">;

/** The other players in the order of play, then `middle`, then the viewer. */
export function around(sight: Sight, round: Round, middle: Area, holding: Holding): Scene {
  const [mine, ...others] = round.seats;
  const areaOf = (seat: Seat): Area => {
    const small = seat !== mine && others.length > 1;
    const key = seat === mine ? "mine" : keyFor("theirs", round.playing.indexOf(seat) - 1);
    const { plate, ...area } = holding(seat, small, sight.remembered?.[key] as Face[] | undefined);
    return { ...area, name: sight.names[seat], small, plate: { ...plate, toMove: sight.toMove === seat } };
  };
  return {
    areas: [...others.map(areaOf), middle, areaOf(mine)],
    news: round.news,
    earlier: round.earlierNews,
  };
}

interface Drawing<Played extends AnyGame> {
  /** Its headline is for the player to move. */
  inPlay(sight: Sight<Played>, round: Round): Scene;
  /** Its headline says how the round ended. */
  showdown(sight: Sight<Played>, round: Round): Scene;
  result?(sight: Sight<Played>): string | undefined;
}

export function duelScene<Played extends AnyGame>({ inPlay, showdown, result }: Drawing<Played>) {
  return {
    draw(sight) {
      const round = Round.all(sight).at(-1) as Round;
      if (round.scores !== undefined) {
        const scene = showdown(sight, round);
        return { ...scene, news: `${scene.news} ${scene.headline}`, headline: result?.(sight) };
      }
      const { headline, ...scene } = inPlay(sight, round);
      const buttons = sight.legal
        .filter((move) => move === KNOCK || move === STAND)
        .map(formatDuelMove)
        .map((move) => ({ move, label: capitalized(move), key: "K" }));
      return { ...scene, buttons, headline: sight.legal.length > 0 ? headline : undefined };
    },
    // The last round is either still in play, or its showdown stays on the table.
    stills: (sight) =>
      Round.all(sight)
        .filter(({ latest }, index, all) => latest.length > 0 && index < all.length - 1)
        .map((round) => ({
          ...showdown({ ...sight, toMove: null }, round),
          proceed: "Next round",
          shared: true,
        })),
    nameMove: nameDuelMove,
  } satisfies ScenePart<Played>;
}
