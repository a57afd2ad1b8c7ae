// What the READMEs of exported Golf and Scat modules share.

/** `moves` is the rows of a table of moves, and what follows it. */
export function duelGuide(moves: string): string {
  return `Your game deals and keeps the rules. It tells the bot and the recorder three kinds of event:

| event | when |
|---|---|
| \`{ event: "deal", botStarts, cards, player, discard }\` | A round begins. Either side may start. |
| \`{ event: "move", by, move, card, replaced }\` | After each move by \`"bot"\` or \`"player"\`. The bot's own moves are told too. |
| \`{ event: "end", bot, player }\` | The round is over: both sides' cards. |

The bot ignores a card that it could not have seen. An impossible event throws an error that says why, and changes nothing.

| move | needs |
|---|---|
| \`"stock"\` | \`card\` |
${moves}`;
}

/** `dealt` is a deal's cards, and `held` a position's, as code. */
export function duelUsage(level: string, dealt: string, held: string): string {
  return `import { advise, createBot, createRecorder, restoreBot, review } from "./ai.mjs";

const bot = createBot("${level}"); // one for each match
const recorder = createRecorder({ player: "ann", level: "${level}" });
for (const listener of [bot, recorder]) {
  listener.tell({ event: "deal", botStarts: true, ${dealt}discard: "9D" });
}
const move = bot.choose();
const sameBot = restoreBot(JSON.stringify(bot.save())); // at any point of a match
const { best, moves, reason } = advise({ ${held}, discards: ["9D"] }, "${level}");
const { choices, leaks } = review(recorder.log()); // at the end, or at any point`;
}

export const POSITION_FIELDS = "`took`, `lastTurn`, `turn`, `round`, `myTotal` and `theirTotal`";
