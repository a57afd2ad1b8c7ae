// The inside of a bot's thread. It keeps its own copy of the game, so the bot sits behind a referee and is
// told what it would be told on the bench.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Move } from "../core/game.js";
import { Referee } from "../core/referee.js";
import { reasonFor } from "../run/jobs/blame.js";
import { loadBot, loadGame } from "../run/load/load.js";
import type { Answer, BotJob, Question } from "./bot-thread.js";

const { bot, game, dealing, botSeed } = workerData as BotJob;
const port = parentPort as MessagePort;
const referee = new Referee(await loadGame(game), game.rules);
const makeBot = await loadBot(bot, game);
let movesPlayed: number | undefined;

function seatBot(moves: readonly Move[]): void {
  referee.start(undefined, undefined, dealing.seed, dealing.deal);
  for (const move of moves) referee.play(move);
  const seated = makeBot(botSeed);
  const [first, second] = referee.state.seat === 0 ? [seated, undefined] : [undefined, seated];
  referee.start(first, second, dealing.seed, dealing.deal);
  movesPlayed = 0;
}

function answer({ moves, afresh }: Question): Answer {
  try {
    if (afresh || movesPlayed === undefined) seatBot(moves);
    for (const move of moves.slice(movesPlayed)) referee.play(move);
    movesPlayed = moves.length;
    return { move: referee.ask() };
  } catch (thrown) {
    return { failure: `it ${reasonFor(thrown, referee.game)}` };
  }
}

port.on("message", (question: Question) => port.postMessage(answer(question)));
port.postMessage({});
