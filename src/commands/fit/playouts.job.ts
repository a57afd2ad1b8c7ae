// Plays each person's moves out beside those of a stand-in, to find which of them wins more often.
import { Advantage } from "../../ai/review/advantage.js";
import { Follower } from "../../core/follower.js";
import type { Positions } from "../../core/position.js";
import { deriveSeed, Random, seedFromText } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadBot, loadGame } from "../../run/load/load.js";
import { resolveBot, resolveYardstick } from "../../run/load/resolve-bot.js";
import type { Chunk } from "../../run/plan.js";
import { type GameSpec, gameKey } from "../../run/spec.js";
import { addable, addLists } from "../../stats/skill.js";
import type { Tally } from "../../stats/tally.js";
import { type PlayedGame, type PlayedOptions, playedGames } from "../people/played-game.js";

/** A person's stand-in, and how many deals of the hidden cards each of their moves gets. */
export type Trial = { readonly bot: string; readonly samples: number };

/**
 * The sum of the advantages, and of their squares by move and by game; how many moves were played out; and the
 * finished games, with the choices in them.
 */
export type Gains = [
  gain: number,
  moveSquares: number,
  gameSquares: number,
  moves: number,
  finished: number,
  choices: number,
];

/** `trials` is by the person's number. */
type Options = PlayedOptions & { readonly trials: readonly (Trial | null)[]; readonly pass: number };
type Found = Record<number, Gains>;

const advantages = new KeptLoads<Advantage>();

async function loadAdvantage(spec: GameSpec, text: string): Promise<Advantage> {
  const game = await loadGame(spec);
  const bot = await loadBot(await resolveBot(text, spec), spec);
  const opponent = await loadBot(await resolveYardstick(spec), spec);
  return new Advantage({ game, rules: spec.rules }, game.positions?.(spec.rules) as Positions, bot, opponent);
}

function gainsIn(played: PlayedGame, follower: Follower, advantageOf: (move: number) => number): Gains {
  const { referee } = follower;
  let [gain, squares, moves, choices] = [0, 0, 0, 0];
  follower.start(played.seed, played.deal);
  for (const [place, move] of played.moves.entries()) {
    if (referee.state.seat === played.seat && referee.legal().length > 1) {
      choices++;
      if (!played.hinted.includes(place)) {
        const advantage = advantageOf(move);
        gain += advantage;
        squares += advantage ** 2;
        moves++;
      }
    }
    follower.play(move);
  }
  // A listed deal is one round, and no whole match.
  const isWhole =
    moves > 0 && (played.logged ? played.logged.result !== undefined : played.deal === undefined);
  return [addable(gain), addable(squares), addable(gain ** 2), moves, Number(isWhole), isWhole ? choices : 0];
}

function merge(earlier: Found, later: Found): Found {
  for (const [key, gains] of Object.entries(later)) {
    const person = Number(key);
    earlier[person] = person in earlier ? (addLists(earlier[person], gains) as Gains) : gains;
  }
  return earlier;
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, Found>> {
  const { trials, pass } = chunk.plan.options;
  const root = seedFromText(chunk.plan.seed, `playouts ${pass}`);
  const data: Found = {};
  for await (const played of playedGames(chunk)) {
    const { person, spec } = played;
    const trial = trials[person];
    if (trial === null) continue;
    const advantage = await advantages.get(gameKey(spec) + trial.bot, () => loadAdvantage(spec, trial.bot));
    const follower = new Follower(played.logged?.game ?? (await loadGame(spec)), spec.rules);
    const random = new Random(deriveSeed(deriveSeed(root, person), played.nth));
    const gains = gainsIn(played, follower, (move) =>
      advantage.of(follower.position(), move, trial.samples, random),
    );
    merge(data, { [person]: gains });
  }
  return { data };
}

export const job = defineJob({ name: "fit/playouts", run, merge });
