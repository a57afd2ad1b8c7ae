import type { EmbedPart } from "../../../core/kit/embed.js";
import { duelEmbed, POSITION_FIELDS } from "../../duel/embed/embed.js";
import type { GolfGame } from "../rules/game.js";

const FOUR_CARDS = {
  moves: `| \`"take"\`, \`"knock"\` | nothing |
| \`"put1"\` to \`"put4"\` | \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 and 2 are the far row. In a \`"deal"\`, each seat sees its slots 3 and 4.`,
  bots: ["5C", "KH"],
  players: ["2S", "JD"],
  held: { mine: ["??", "??", "2S", "JD"] },
};

const SIX_CARDS = {
  moves: `| \`"flip1"\` to \`"flip6"\` | \`card\` |
| \`"take"\` | nothing |
| \`"put1"\` to \`"put6"\` | \`card\` and \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 to 3 are the top row. A \`"deal"\` shows no seat any card. The opening flips may come in any order.`,
  bots: [],
  players: [],
  held: { mine: ["2S", "??", "??", "??", "??", "??"] },
};

export function golfEmbed(game: GolfGame): EmbedPart<GolfGame> {
  const sample = game.slots === 4 ? FOUR_CARDS : SIX_CARDS;
  return {
    sources: {
      game: ["games/golf/rules/game", game.name],
      logs: ["games/golf/logs", "golfLogs"],
      evaluator: ["games/golf/ai/evaluator", "golfEvaluator"],
      moveKinds: ["games/golf/ai/move-kinds", "golfMoveKinds"],
      recording: ["games/duel/embed/recording", "duelRecording"],
    },
    host: ["golf.mjs", "match.mjs"],
    ...duelEmbed({
      ...sample,
      moves: `${sample.moves}

A position needs \`mine\`, with \`"??"\` for a card that the player does not know, and \`discards\` (top last). It may have
\`theirs\`, \`drawn\`, ${POSITION_FIELDS}.`,
    }),
  };
}
