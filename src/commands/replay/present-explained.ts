import { everySeat } from "../../core/seats.js";
import type { Decision, ExplainedOption, Explanation } from "./explain.js";

const CERTAIN = 100;
/** A smaller gap between two estimated chances may be the estimate's own error. */
const NOTABLE_COST = 0.05;

export function legendLines({ assumes, winnable }: Explanation): string[] {
  const chances = `Options show the mover's chance of winning with ${assumes}, judged only from the cards that it has seen (~ marks an estimate).`;
  const marks =
    "An x marks a move that gives up the last win in this deal. That comes from the solver, which sees every card.";
  return winnable === null ? [chances] : [chances, marks];
}

function chanceText({ chance, exact }: ExplainedOption): string {
  const percent = Math.round(CERTAIN * chance);
  if (exact) return `${percent}%`;
  // An estimate never reads as a certainty.
  if (percent === 0) return "~<1%";
  return percent === CERTAIN ? "~>99%" : `~${percent}%`;
}

export function optionsLine(decision: Decision): string {
  const hasWin = decision.options.some(({ winnable }) => winnable);
  const options = decision.options.map(
    (option) => `${option.move} ${chanceText(option)}${hasWin && !option.winnable ? " x" : ""}`,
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
    `On what could be seen, the costliest${by} was move ${number}: ${chosen.move} had ${chanceText(chosen)}, and ${best.move} had ${chanceText(best)}.`,
  ];
}

export function verdictLines(explanation: Explanation, seats: number): string[] {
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
