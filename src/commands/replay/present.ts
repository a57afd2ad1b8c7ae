import { DRAW, WIN } from "../../core/game.js";
import type { PositionFields } from "../../core/position.js";
import { positionText } from "../../core/position-text.js";
import { seatsOf } from "../../core/seats.js";
import { listed, printable } from "../../report/format.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { Replay, ReplayStep } from "./analysis.js";
import type { Explanation } from "./explain.js";
import { legendLines, optionsLine, verdictLines } from "./present-explained.js";

function seatName({ players }: Replay, seat: number): string {
  return `seat ${seat + 1}${players === undefined ? "" : ` (${printable(players[seat])})`}`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `     ${line}`);
}

function stepLines(replay: Replay, step: ReplayStep, number: number, seats: number): string[] {
  const who = seats === 1 ? "" : `${seatName(replay, step.seat)}: `;
  const scored =
    step.roundScores === undefined ? [] : [`The round scores ${listed(step.roundScores.map(String))}.`];
  return [`${String(number).padStart(3)}. ${who}${step.move}`, ...indented([...scored, ...step.table])];
}

function ending(replay: Replay): string {
  const { over, legal, scores, outcomes } = replay;
  if (replay.resigned !== undefined) return "The player resigned here, and lost.";
  if (!over && replay.fromLog) return "The log stops here, before the end.";
  if (!over) return `Not over. Legal moves: ${legal.join(" ")}`;
  if (scores.length === 1) return `${outcomes[0] === WIN ? "Won" : "Lost"}, with a score of ${scores[0]}.`;
  const sharers = outcomes.flatMap((outcome, seat) => (outcome === DRAW ? seatName(replay, seat) : []));
  const shared = sharers.length === scores.length ? "a draw" : `${listed(sharers)} share the win`;
  const won = outcomes.includes(WIN) ? `${seatName(replay, outcomes.indexOf(WIN))} wins` : "nobody wins";
  return `Over, with scores of ${listed(scores.map(String))}: ${sharers.length > 0 ? shared : won}.`;
}

export function replayText(
  replay: Replay,
  resolved: ResolvedGame,
  explanation?: Explanation,
  openedAt?: { readonly move: number; readonly position: PositionFields },
): string {
  const skipped = (openedAt?.move ?? 1) - 1;
  const { title } = resolved.game;
  const seats = seatsOf(resolved.game, resolved.spec.rules);
  const player =
    seats === 1 && replay.players !== undefined ? `, played by ${printable(replay.players[0])}` : "";
  const legend = seats === 1 ? "" : " Hidden cards are shown too; those in [brackets] lie face down.";
  const gaps = replay.fromLog && seats > 1 ? " The log does not give a card shown as ??." : "";
  const options = (movesPlayed: number): string[] => {
    const decision = explanation?.decisions.find(({ number }) => number === movesPlayed + 1);
    return decision === undefined ? [] : indented([optionsLine(decision)]);
  };
  return [
    `${title}, ${describeRules(resolved)}${player}.${legend}${gaps}`,
    ...(explanation === undefined ? [] : legendLines(explanation)),
    "",
    ...(openedAt === undefined
      ? []
      : [`Before move ${openedAt.move}, the position is ${printable(positionText(openedAt.position))}`]),
    ...indented(replay.steps[skipped - 1]?.table ?? replay.opening),
    ...options(skipped),
    ...replay.steps
      .slice(skipped)
      .flatMap((step, index) => [
        ...stepLines(replay, step, skipped + index + 1, seats),
        ...options(skipped + index + 1),
      ]),
    "",
    ending(replay),
    ...(explanation === undefined ? [] : verdictLines(explanation, seats)),
  ].join("\n");
}
