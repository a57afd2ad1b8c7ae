import type { EmbedPart } from "../../../core/kit/embed.js";
import { duelGuide, duelUsage, POSITION_FIELDS } from "../../duel/embed/embed.js";
import type { scat } from "../rules/game.js";

export const scatEmbed: EmbedPart<typeof scat> = {
  sources: {
    game: ["scat/rules/game", "scat"],
    logs: ["scat/logs", "scatLogs"],
    evaluator: ["scat/ai/evaluator", "scatEvaluator"],
    moveKinds: ["scat/ai/move-kinds", "scatMoveKinds"],
    hosting: ["scat/embed/hosting", "scatHosting"],
    recording: ["duel/embed/recording", "duelRecording"],
  },
  types: "duel/embed/api",
  host: ["scat.mjs", "match.mjs"],
  guide: duelGuide(`| \`"take"\`, \`"knock"\`, \`"stand"\` | nothing |
| a card to discard, such as \`"7C"\` | nothing |

In a \`"deal"\`, \`cards\` are the bot's hand, and \`player\` the player's. Every round has an \`"end"\`, even one that is dealt 31
or that nobody loses.

A position needs \`hand\` and \`discards\` (top last). It may have \`theirs\` (the cards known to be held),
${POSITION_FIELDS}.`),
  usage: (level) =>
    duelUsage(level, 'cards: ["5C", "KH", "9H"], player: ["2S", "JD", "7D"], ', 'hand: ["2S", "JD", "7D"]'),
};
