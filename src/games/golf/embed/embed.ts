import type { EmbedPart } from "../../../core/kit/embed.js";
import { duelGuide, duelUsage, POSITION_FIELDS } from "../../duel/embed/embed.js";
import type { GolfGame } from "../rules/game.js";

const FOUR_CARDS = {
  moves: `| \`"take"\`, \`"knock"\` | nothing |
| \`"put1"\` to \`"put4"\` | \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 and 2 are the far row. In a \`"deal"\`, \`cards\` are the bot's slots 3 and 4, and \`player\` the player's.`,
  dealt: 'cards: ["5C", "KH"], player: ["2S", "JD"], ',
  held: 'mine: ["??", "??", "2S", "JD"]',
};

const SIX_CARDS = {
  moves: `| \`"flip1"\` to \`"flip6"\` | \`card\` |
| \`"take"\` | nothing |
| \`"put1"\` to \`"put6"\` | \`card\` and \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 to 3 are the top row. A \`"deal"\` has no \`cards\` or \`player\`. The four opening flips may come in any order.`,
  dealt: "",
  held: 'mine: ["2S", "??", "??", "??", "??", "??"]',
};

export function golfEmbed(game: GolfGame): EmbedPart<GolfGame> {
  const { moves, dealt, held } = game.slots === 4 ? FOUR_CARDS : SIX_CARDS;
  return {
    sources: {
      game: ["golf/rules/game", game.name],
      logs: ["golf/logs", "golfLogs"],
      evaluator: ["golf/ai/evaluator", "golfEvaluator"],
      moveKinds: ["golf/ai/move-kinds", "golfMoveKinds"],
      hosting: ["golf/embed/hosting", "golfHosting"],
      recording: ["duel/embed/recording", "duelRecording"],
    },
    types: "duel/embed/api",
    host: ["golf.mjs", "match.mjs"],
    guide: duelGuide(`${moves}

A position needs \`mine\`, with \`"??"\` for a card that the player does not know, and \`discards\` (top last). It may have
\`theirs\`, \`drawn\`, ${POSITION_FIELDS}.`),
    usage: (level) => duelUsage(level, dealt, held),
  };
}
