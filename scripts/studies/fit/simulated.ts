// Games of a bot that sits in a person's seat, to try `fit` where the truth is known. They are for measuring and
// testing only, and their player's name says what it is.
import { resolveOpponents } from "../../../src/commands/simulation/opponents.js";
import { Cursor } from "../../../src/core/cursor.js";
import { deriveSeed } from "../../../src/core/random.js";
import type { Transcript } from "../../../src/core/transcript.js";
import { writePlay } from "../../../src/core/transcript-notation.js";
import { Seeds } from "../../../src/run/jobs/seeds.js";
import { loadBot } from "../../../src/run/load/load.js";
import { resolveBot } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { type GameRecord, makeRecord, type RecordedSeat } from "../../../src/run/logs/records.js";

export type Recording = Pick<Transcript, "game" | "rules" | "moves"> & { readonly record: GameRecord };

/** Gives a function that records the bot's game number `index`. `vs`, by default `greedy`, has any other seats. */
export async function simulatedPlayer(
  gameName: string,
  player: string,
  seed: string,
  switches?: string,
  vs?: string,
): Promise<(index: number) => Recording> {
  const resolved = await resolveGame(gameName, switches);
  const { game, spec } = resolved;
  const { rules } = spec;
  const { opponent } = await resolveOpponents(vs, resolved);
  const bot = await resolveBot(player, spec);
  const cursor = new Cursor(game, rules);
  const makers = await Promise.all(
    cursor.seats.map((place) => loadBot((place > 0 && opponent) || bot, spec)),
  );
  const seeds = new Seeds(seed);

  return (index) => {
    const places = cursor.seats.map((seat) => (seat + (makers.length - 1) * index) % makers.length);
    const lineup = places.map((place) => makers[place](deriveSeed(seeds.bot(index), place)));
    const seats = places.map(
      (place): RecordedSeat =>
        place > 0 && opponent
          ? { kind: "bot", name: opponent.label, bot: opponent }
          : { kind: "person", name: `simulated ${player}` },
    );
    const dealing = { seed: seeds.deal(index) };
    for (cursor.start(dealing, lineup); !cursor.finished; ) cursor.play(cursor.ask());
    const { moves, state } = cursor;
    const scores = cursor.seats.map((seat) => state.score(seat));
    const written = writePlay(game, { ...dealing, moves });
    const record = makeRecord({ game: game.name, rules, ...written, seats, hinted: [], scores });
    return { record, game, rules, moves };
  };
}
