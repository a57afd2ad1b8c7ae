import type { EmbedPart } from "../../../core/kit/embed.js";
import { formatCard } from "../../../core/notation.js";
import type { scoundrel } from "../rules/game.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";

function anyRoom(rules: ScoundrelRules): string[] {
  return scoundrelDeck(rules).slice(-ROOM_SIZE).map(formatCard);
}

export const scoundrelEmbed: EmbedPart<typeof scoundrel> = {
  sources: {
    game: ["games/scoundrel/rules/game", "scoundrel"],
    logs: ["games/scoundrel/logs", "scoundrelLogs"],
    evaluator: ["games/scoundrel/ai/evaluator", "scoundrelEvaluator"],
    moveKinds: ["games/scoundrel/ai/move-kinds", "scoundrelMoveKinds"],
    solver: ["games/scoundrel/ai/solver", "scoundrelSolver"],
    recording: ["games/scoundrel/embed/recording", "scoundrelRecording"],
  },
  types: "games/scoundrel/embed/api",
  host: ["scoundrel.mjs"],
  guide: `Your game deals and keeps the rules: those in the level's \`rules\`, and from its \`deals\` if it has any. Tell the recorder
every card that comes from the deck with \`see\`, a fled card again when it comes back, and each move with \`play\`. A move is
\`"flee"\`, a card such as \`"9S"\`, or \`"9Sw"\` to fight with the weapon. The recorder marks a pack's deals. For another deal that
is not a random one, give it \`chosenDeal: true\`.

A position needs \`room\` and \`health\`. It may have \`weapon\` (its strength), \`lastKill\`, \`toPlay\`, \`potionSpent\`, \`mayFlee\`
and \`fled\` (top first). After the first room it also needs \`gone\` (the cards played) or \`deckSize\`.`,
  request: (level, rules) => ({ call: "hint", level, game: { seen: anyRoom(rules), moves: [] } }),
  usage(level, rules) {
    const room = JSON.stringify(anyRoom(rules)).replaceAll(",", ", ");
    return `import { advise, createRecorder, hint, review } from "./ai.mjs";

const room = ${room};
const recorder = createRecorder({ player: "ann", level: "${level}" });
recorder.see(...room);
const move = hint("${level}", recorder.log());
const { best, moves, reason } = advise({ room, health: ${rules.health} }, "${level}");
const { choices, leaks } = review(recorder.log()); // at the end, or at any point`;
  },
};
