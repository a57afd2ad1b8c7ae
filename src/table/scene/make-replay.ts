// Steps through a game, and draws each step of it.
import { gzipSync } from "node:zlib";
import { adviceOn } from "../../ai/advice.js";
import { ranked } from "../../ai/review/pricing.js";
import type { AnyGame, Move, Seat } from "../../core/game.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import type { Scene, ScenePart } from "../../core/kit/scene.js";
import type { PositionFields } from "../../core/position.js";
import type { Play } from "../../core/transcript.js";
import { capitalized, shortName } from "../../core/wording.js";
import { type LoadedEvaluator, loadEvaluator } from "../../run/load/evaluator.js";
import { loadKit } from "../../run/load/load.js";
import type { GameSpec, WeightsSpec } from "../../run/spec.js";
import type { Choice, Frame, NamedChance, Replay, ShownAdvice } from "./replay.js";
import { SceneCursor, sceneOf } from "./scene-cursor.js";

/** Enough for a page, and it keeps a stored replay small. */
const DIGITS = 4;

export interface Stage {
  readonly game: AnyGame;
  readonly rules: object;
  readonly part: ScenePart;
  /** Without it a replay has no chances. */
  readonly judge?: LoadedEvaluator;
}

/** From where a game is watched. */
export interface Viewing {
  readonly seat: Seat;
  /** By seat. */
  readonly names: readonly string[];
  /** Before each move: what the seat's bot believed. Without them, a replay shows what the seat had seen. */
  readonly beliefs?: readonly PositionFields[];
  /** Whether the move at this place is worth a reason and an interval. */
  explains?(place: number): boolean;
  /** Prices those moves, in place of the stage's judge. */
  readonly explainer?: LoadedEvaluator;
}

/** `effort` is the evaluator's, from 0 to 1. */
export async function loadStage(
  spec: GameSpec,
  weights?: WeightsSpec,
  effort?: number,
): Promise<Required<Stage>> {
  const kit = await loadKit(spec);
  return {
    game: kit.game,
    rules: spec.rules,
    part: await sceneOf(kit),
    judge: await loadEvaluator(spec, weights, effort),
  };
}

function rounded(value: number): number {
  return Number(value.toFixed(DIGITS));
}

export function assumptionOf({ assumes }: LoadedEvaluator): string {
  return `Chances of winning assume ${assumes}.`;
}

/** A reason is written in notation, for the terminal. Its clauses each begin with a move. */
function inWords(reason: string, moves: readonly NamedChance[]): string {
  const named = reason.replace(/(?<=^|; |while |than )\w+/g, (word, offset) => {
    const name = moves.find(({ move }) => move === word)?.name;
    return name === undefined ? word : `“${offset === 0 ? capitalized(name) : name}”`;
  });
  return named.replace(/\b[2-9TJQKA][CDHS]\b/g, shortName);
}

function nameChances({ game, part }: Stage, chances: readonly MoveChance[]): NamedChance[] {
  return ranked(chances).map(({ move, chance, exact }) => ({
    move: game.formatMove(move),
    name: part.nameMove?.(move) ?? game.formatMove(move),
    chance: rounded(chance),
    exact,
  }));
}

export function showAdvice(
  stage: Required<Stage>,
  position: unknown,
  chances = stage.judge.evaluator.evaluate(position),
): ShownAdvice {
  const moves = nameChances(stage, chances);
  const advice = adviceOn(stage.game, stage.judge.evaluator, position, chances);
  const [{ exact, winChanceLow, winChanceHigh }] = advice.moves;
  return {
    moves,
    reason: inWords(advice.reason, moves),
    interval: exact ? undefined : [rounded(winChanceLow), rounded(winChanceHigh)],
  };
}

/** It has the chances that a hint would give there. */
function priceChoice(stage: Required<Stage>, position: unknown, move: Move, explains: boolean): Choice {
  const { evaluator } = stage.judge;
  const chances = evaluator.evaluate(position);
  const advice = explains
    ? showAdvice(stage, position, chances)
    : { moves: nameChances(stage, chances), reason: "" };
  const played = stage.game.formatMove(move);
  const chance = advice.moves.find((each) => each.move === played)?.chance ?? 0;
  const cost = rounded(advice.moves[0].chance - chance);
  // Advice sets the best move against the next. After a mistake, the one to set it against is the move played.
  const why = explains && cost > 0 ? evaluator.explain?.(position, ranked(chances)[0].move, move) : undefined;
  return { ...advice, reason: why ? inWords(why, advice.moves) : advice.reason, played, cost };
}

export function makeReplay(stage: Stage, play: Play, viewing: Viewing): Replay {
  const { seat, names, beliefs, explains, explainer } = viewing;
  const { judge } = stage;
  const cursor = new SceneCursor({ ...stage, namesFor: () => names, showsAll: true }, play);
  const frames: Frame[] = [];
  const add = ({ news, headline, buttons, ...scene }: Scene, isStill: boolean, choice?: Choice): void => {
    const movesPlayed = cursor.moves.length;
    const afterHint = play.hinted?.includes(movesPlayed - 1) && "(After a hint.)";
    const narration = [news, afterHint, isStill && headline].filter(Boolean).join(" ");
    frames.push({ scene, movesPlayed, narration, choice });
  };
  const nextScene = (): Scene => {
    for (const still of cursor.stills[seat].splice(0)) add(still, true);
    return cursor.scene(seat, beliefs === undefined ? cursor.remembered(seat) : beliefs[cursor.moves.length]);
  };
  for (const [index, move] of play.moves.entries()) {
    const isPriced = judge !== undefined && cursor.state.seat === seat;
    const explained = explains?.(index) ?? false;
    const choice = isPriced
      ? priceChoice(
          { ...stage, judge: (explained && explainer) || judge },
          cursor.position(),
          move,
          explained,
        )
      : undefined;
    add(nextScene(), false, choice);
    cursor.play(move);
  }
  const headline = play.resigned === undefined ? "The log stops here." : `${names[play.resigned]} resigned.`;
  add(cursor.finished ? nextScene() : { ...nextScene(), headline }, true);
  return {
    seats: cursor.seats.length,
    frames,
    outcome: cursor.result(seat)?.share,
    assumes: judge && assumptionOf(judge),
  };
}

/** One frame is much like the last, so gzip leaves a few percent. The page unpacks a replay when it is opened. */
export function packReplay(replay: Replay): string {
  return gzipSync(JSON.stringify(replay)).toString("base64");
}
