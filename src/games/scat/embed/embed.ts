import type { EmbedPart } from "../../../core/kit/embed.js";
import { duelEmbed, POSITION_FIELDS } from "../../duel/embed/embed.js";
import type { scat } from "../rules/game.js";

export const scatEmbed: EmbedPart<typeof scat> = {
  sources: {
    game: ["games/scat/rules/game", "scat"],
    logs: ["games/scat/logs", "scatLogs"],
    evaluator: ["games/scat/ai/evaluator", "scatEvaluator"],
    moveKinds: ["games/scat/ai/move-kinds", "scatMoveKinds"],
    recording: ["games/duel/embed/recording", "duelRecording"],
  },
  host: ["scat.mjs", "match.mjs"],
  ...duelEmbed({
    moves: `| \`"take"\`, \`"knock"\`, \`"stand"\` | nothing |
| a card to discard, such as \`"7C"\` | nothing |

In a \`"deal"\`, each seat sees its hand. Every round has an \`"end"\`, even one that is dealt 31
or that nobody loses.

A position needs \`hand\` and \`discards\` (top last). It may have \`theirs\` (the cards known to be held),
${POSITION_FIELDS}.`,
    bots: ["5C", "KH", "9H"],
    players: ["2S", "JD", "7D"],
    held: { hand: ["2S", "JD", "7D"] },
  }),
};
