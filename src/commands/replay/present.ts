import { DRAW, WIN } from "../../core/game.js";
import type { PositionFields } from "../../core/position.js";
import { positionText } from "../../core/positions/text.js";
import { everySeat, seatsOf } from "../../core/seats.js";
import { chanceText } from "../../core/wording.js";
import { listed, printable } from "../../report/format.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { Replay, ReplayStep } from "./analysis.js";
import type { Decision, ExplainedOption, Explanation } from "./explain.js";

/** A smaller gap between two estimated chances may be the estimate's own error. */
const NOTABLE_COST = 0.05;

function legendLines({ assumes, winnable }: Explanation): string[] {
  const chances = `Options show the mover's chance of winning with ${assumes}, judged only from the cards that it has seen (~ marks an estimate).`;
  const marks =
    "An x marks a move that gives up the last win in this deal. That comes from the solver, which sees every card.";
  return winnable === null ? [chances] : [chances, marks];
}

function marked(option: ExplainedOption): string {
  return (option.exact ? "" : "~") + chanceText(option);
}

function optionsLine(decision: Decision): string {
  const hasWin = decision.options.some(({ winnable }) => winnable);
  const options = decision.options.map(
    (option) => `${option.move} ${marked(option)}${hasWin && !option.winnable ? " x" : ""}`,
  );
  return `options: ${options.join(", ")}`;
}

function winnableLine({ winnable, lostAt, decisions }: Explanation): string {
  if (!winnable) return "This deal could not be won, even with every card known.";
  if (lostAt === null) return "With every card known, the deal was winnable after every move.";
  const decision = decisions.find(({ number }) => number === lostAt);
  if (decision === undefined) return `The deal stopped being winnable at move ${lostAt}.`;
  const saving = decision.options.filter((option) => option.winnable).map(({ move }) => move);
  return `The deal stopped being winnable at move ${lostAt}, ${decision.played}. With every card known, ${saving.join(" or ")} would still have won.`;
}

/** `by` says whose decisions they are. */
function costliestLines(decisions: readonly Decision[], by = ""): string[] {
  const [costliest] = decisions
    .flatMap((decision) => {
      const [best] = decision.options;
      const chosen = decision.options.find(({ move }) => move === decision.played);
      return chosen === undefined
        ? []
        : [{ number: decision.number, best, chosen, cost: best.chance - chosen.chance }];
    })
    .sort((a, b) => b.cost - a.cost);
  if (costliest === undefined) return [];
  if (costliest.cost < NOTABLE_COST)
    return [`On what could be seen, no move${by} gave up much of the chance of winning.`];
  const { number, best, chosen } = costliest;
  return [
    `On what could be seen, the costliest${by} was move ${number}: ${chosen.move} had ${marked(chosen)}, and ${best.move} had ${marked(best)}.`,
  ];
}

function verdictLines(explanation: Explanation, seats: number): string[] {
  const { decisions, winnable } = explanation;
  const ofSeat = (seat: number): string[] =>
    costliestLines(
      decisions.filter((decision) => decision.seat === seat),
      ` by seat ${seat + 1}`,
    );
  return [
    ...(winnable === null ? [] : [winnableLine(explanation)]),
    ...(seats === 1 ? costliestLines(decisions) : everySeat(seats).flatMap(ofSeat)),
  ];
}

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
