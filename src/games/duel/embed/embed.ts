// What the READMEs of exported Golf and Scat modules share.
import type { EmbedPart } from "../../../core/kit/embed.js";
import type { MatchRules } from "../rules/match.js";

interface Sample {
  /** The rows of a table of moves, and what follows it. */
  readonly moves: string;
  /** The cards that the bot and the player see of a deal. */
  readonly bots: readonly string[];
  readonly players: readonly string[];
  /** The player's cards in a position. */
  readonly held: object;
}

function code(data: unknown): string {
  return JSON.stringify(data, null, 1)
    .replace(/\n */g, " ")
    .replace(/"(\w+)":/g, "$1:")
    .replace(/(?<=\[) | (?=\])/g, "");
}

export function duelEmbed({
  moves,
  bots,
  players,
  held,
}: Sample): Pick<EmbedPart, "types" | "guide" | "usage" | "request"> {
  const dealUnder = (rules: object): object => {
    const others = Array((rules as MatchRules).players - 2).fill([]);
    return { event: "deal", starter: 1, hands: [players, bots, ...others], discard: "9D" };
  };
  return {
    types: "games/duel/embed/api",
    guide: `Your game deals and keeps the rules. Seats are numbered from 0, in the order of play. Make one bot for each seat that no
person takes, and tell every bot and the recorder three kinds of event:

| event | when |
|---|---|
| \`{ event: "deal", starter, hands, discard }\` | A round begins. Any seat may start. \`hands\` has the cards that each seat sees. A listener needs only its own. |
| \`{ event: "move", by, move, card, replaced }\` | After each move, by any seat. A bot's own moves are told too. |
| \`{ event: "end", hands }\` | The round is over: each seat's cards, or \`null\` for one that is out. |

With two players, the player has seat 0 and the bot seat 1. You may then write \`by: "bot"\` and \`by: "player"\`, a deal as
\`{ botStarts, cards, player }\`, and an end as \`{ bot, player }\`.

A bot ignores a card that it could not have seen. An impossible event throws an error that says why, and changes nothing.

| move | needs |
|---|---|
| \`"stock"\` | \`card\` |
${moves}`,
    usage: (
      level,
      rules,
    ) => `import { advise, createBot, createRecorder, restoreBot, review } from "./ai.mjs";

const bot = createBot("${level}", { seat: 1 }); // one for each match
const recorder = createRecorder({ player: "ann", level: "${level}", seat: 0 });
for (const listener of [bot, recorder]) {
  listener.tell(${code(dealUnder(rules))});
}
const move = bot.choose();
const sameBot = restoreBot(JSON.stringify(bot.save())); // at any point of a match
const { best, moves, reason } = advise(${code({ ...held, discards: ["9D"] })}, "${level}");
const { choices, leaks } = review(recorder.log()); // at the end, or at any point`,
    request: (level, rules) => ({
      call: "choose",
      level,
      seed: "match 1",
      seat: 1,
      events: [dealUnder(rules)],
    }),
  };
}

export const POSITION_FIELDS = `\`took\`, \`lastTurn\`, \`turn\`, \`round\`, \`myTotal\` and \`theirTotal\`. With more players, \`theirs2\` and
\`theirTotal2\` are those of the player after the next, and so on`;
