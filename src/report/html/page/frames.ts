// A stored game as the frames that the replay viewer steps through.
import { type AnyGame, otherSeat, type Seat } from "../../../core/game.js";
import { formatCard, parseCards, splitWords } from "../../../core/notation.js";
import { GolfState } from "../../../games/golf/rules/state.js";
import { GAMES } from "../../../games/index.js";
import { ScoundrelState } from "../../../games/scoundrel/rules/state.js";
import type { DuelInsight } from "../../../table/draw/duel.js";
import type { Result } from "../../../table/scene/narration.js";
import type { DuelScene, Face, Scene } from "../../../table/scene/types.js";
import { WatchedGame } from "../../../table/scene/watched.js";
import type { ShownReplay } from "../data.js";

export interface Frame {
  /** By seat. */
  readonly scenes: readonly Scene[];
  readonly movesPlayed: number;
  readonly truth?: DuelInsight;
  readonly deck?: readonly Face[];
  /** By seat: what the replay's own player believed of each hand. */
  readonly beliefs?: readonly (readonly Face[])[];
  readonly result?: Result | null;
}

function hiddenCards({ state }: WatchedGame, scenes: readonly Scene[]): Pick<Frame, "truth" | "deck"> {
  if (state instanceof ScoundrelState) return { deck: state.deck.remaining().map(formatCard) };
  const own = scenes as readonly DuelScene[];
  const hands =
    state instanceof GolfState
      ? state.layouts.map(({ cards }) => Array.from(cards, formatCard))
      : own.map((scene, seat) => scene.hands[seat]);
  return { truth: { hands, drawn: own[state.seat].drawn } };
}

function beliefsBySeat(text: string | undefined, seat: Seat): Face[][] | undefined {
  if (text === undefined) return undefined;
  const faces = splitWords(text);
  const halves = [faces.slice(0, faces.length / 2), faces.slice(faces.length / 2)];
  return [halves[seat], halves[otherSeat(seat)]];
}

export function framesOf(replay: ShownReplay): Frame[] {
  const game = GAMES.find(({ name }) => name === replay.game) as AnyGame;
  const deal = replay.deal === undefined ? undefined : parseCards(replay.deal);
  const watched = new WatchedGame(game, replay.rules, { seed: replay.seed, deal });
  const frames: Frame[] = [];
  const film = (): void => {
    const { seats, result } = watched;
    const movesPlayed = watched.moves.length;
    const scenes = seats.map((seat) => watched.scene(seat));
    const hidden = hiddenCards(watched, scenes);
    while (watched.stills(0).length > 0) {
      frames.push({
        scenes: seats.map((seat) => watched.stills(seat).shift() as Scene),
        movesPlayed,
        ...hidden,
      });
    }
    const beliefs = beliefsBySeat(replay.beliefs?.[movesPlayed], replay.seat);
    frames.push({ scenes, movesPlayed, beliefs, result, ...hidden });
  };
  film();
  for (const move of splitWords(replay.moves)) {
    watched.play(watched.referee.parseMove(move));
    film();
  }
  return frames;
}

function stretchOf({ scenes: [scene] }: Frame): number {
  return scene.kind === "scoundrel" ? scene.roomNumber : scene.round;
}

/** The first frame of the next round or room. Backwards, of this one, or of the one before if already there. */
export function skip(frames: readonly Frame[], from: number, direction: 1 | -1): number {
  const wanted = direction === 1 ? stretchOf(frames[from]) + 1 : stretchOf(frames[Math.max(0, from - 1)]);
  const found = frames.findIndex((frame) => stretchOf(frame) === wanted);
  return found < 0 ? frames.length - 1 : found;
}
