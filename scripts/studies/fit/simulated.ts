// Games of a bot that sits in a person's seat, to try `fit` where the truth is known. They are for measuring and
// testing only, and their player's name says what it is.
import type { Move } from "../../../src/core/game.js";
import { Referee } from "../../../src/core/referee.js";
import type { Transcript } from "../../../src/core/transcript.js";
import { loadBot } from "../../../src/run/load/load.js";
import { resolveBot, resolveOpponent } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { type GameRecord, makeRecord, type RecordedSeat } from "../../../src/run/records.js";
import { Seeds } from "../../../src/run/seeds.js";

export type Recording = Pick<Transcript, "game" | "rules" | "moves"> & { readonly record: GameRecord };

/** Gives a function that records the bot's game number `index`, against `greedy` where there is an opponent. */
export async function simulatedPlayer(
  gameName: string,
  player: string,
  seed: string,
  switches?: string,
): Promise<(index: number) => Recording> {
  const { game, spec } = await resolveGame(gameName, switches);
  const opponent = await resolveOpponent(undefined, spec);
  const makePlayer = await loadBot(await resolveBot(player, spec), spec);
  const makeOpponent = opponent && (await loadBot(opponent, spec));
  const { rules } = spec;
  const referee = new Referee(game, rules);
  const seeds = new Seeds(seed);

  return (index) => {
    const bots = [makePlayer(seeds.bot(index)), makeOpponent?.(seeds.opponent(index))];
    const seats: RecordedSeat[] = [{ kind: "person", name: `simulated ${player}` }];
    if (opponent !== undefined) seats.push({ kind: "bot", name: opponent.label, bot: opponent });
    if (index % game.seats === 1) for (const list of [bots, seats]) list.reverse();
    referee.start([bots[0], bots[1]], seeds.deal(index));
    const moves: Move[] = [];
    while (!referee.state.over) {
      const move = referee.ask();
      moves.push(move);
      referee.play(move);
    }
    const scores = seats.map((_, seat) => referee.state.score(seat));
    const written = moves.map((move) => game.formatMove(move));
    const record = makeRecord({
      game: game.name,
      rules,
      seed: seeds.deal(index),
      seats,
      moves: written,
      hinted: [],
      scores,
    });
    return { record, game, rules, moves };
  };
}
