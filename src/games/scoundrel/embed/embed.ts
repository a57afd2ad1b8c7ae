import type { EmbedPart } from "../../../core/kit/embed.js";
import { formatCard } from "../../../core/notation.js";
import type { scoundrel } from "../rules/game.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { scoundrelDeck } from "../rules/switches.js";

export const scoundrelEmbed: EmbedPart<typeof scoundrel> = {
  sources: {
    game: ["scoundrel/rules/game", "scoundrel"],
    logs: ["scoundrel/logs", "scoundrelLogs"],
    evaluator: ["scoundrel/ai/evaluator", "scoundrelEvaluator"],
    moveKinds: ["scoundrel/ai/move-kinds", "scoundrelMoveKinds"],
    solver: ["scoundrel/ai/solver", "scoundrelSolver"],
    recording: ["scoundrel/embed/recording", "scoundrelRecording"],
  },
  types: "scoundrel/embed/api",
  hinter: "expectimax",
  host: ["scoundrel.mjs"],
  guide: `Your game deals and keeps the rules: those in the level's \`rules\`, and from its \`deals\` if it has any. Tell the recorder
every card that comes from the deck with \`see\`, a fled card again when it comes back, and each move with \`play\`. A move is
\`"flee"\`, a card such as \`"9S"\`, or \`"9Sw"\` to fight with the weapon. For a deal that is not a random one, give the recorder
\`chosenDeal: true\`.

A position needs \`room\` and \`health\`. It may have \`weapon\` (its strength), \`lastKill\`, \`toPlay\`, \`potionSpent\`, \`mayFlee\`,
\`fled\` (top first) and \`gone\` (the cards played).`,
  usage(level, rules) {
    const room = JSON.stringify(scoundrelDeck(rules).slice(-ROOM_SIZE).map(formatCard)).replaceAll(",", ", ");
    return `import { advise, createRecorder, hint, review } from "./ai.mjs";

const room = ${room};
const recorder = createRecorder({ player: "ann", level: "${level}" });
recorder.see(...room);
const move = hint("${level}", recorder.log());
const { best, moves, reason } = advise({ room, health: ${rules.health} }, "${level}");
const { choices, leaks } = review(recorder.log()); // at the end, or at any point`;
  },
};
