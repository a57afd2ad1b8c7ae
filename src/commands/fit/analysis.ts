// `fit`: for each person in some records and logs, a bot that wins as often, which `tune` can take for its player.
import { InputError } from "../../core/errors.js";
import type { SkillPart } from "../../core/kit/skill.js";
import type { SettingValues } from "../../core/settings.js";
import type { Batch } from "../../run/batch.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import { resolveBot, resolveOpponent, weightsWarning } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Found, JobOptions, Plan } from "../../run/plan.js";
import type { Run } from "../../run/run.js";
import type { SkillEstimate } from "../../stats/skill.js";
import { playBatch, seededSchedule, winRateOf } from "../experiment/play-batch.js";
import { type People, playedOptions } from "../people/people.js";
import { type LeftOut, notesOnReading, nothingRead } from "../people/played-game.js";
import { MOST_REVIEWED_IN_FULL } from "../review/options.js";
import { type Curve, errorOf, type Fitted, fitSkill, type PlayedOut, skillByMoves } from "./estimate.js";
import { type Evidence, job as readingMoves, STEPS, skillPartOf } from "./moves.job.js";
import { job as playingOut, type Trial } from "./playouts.job.js";

/** The share of unexplained choices that is let pass, and the count that always is. */
const MOST_UNEXPLAINED = 0.01;
const STRAY_SLIPS = 2;
/** The stand-in plays enough games at each knot that its own luck is small beside a person's. */
const CURVE_GAMES = { each: 20, fewest: 200, most: 2000 };
/** A knot above what the moves can tell gets this share of them, if anybody's moves come this near it. */
const SLOW_KNOT = { share: 1 / 8, within: 0.3 };
/** Deals of the hidden cards: for all people, for one person, and for one move. */
const MOST_SAMPLES = { all: 4_000_000, person: 80_000, move: 24 };
/** A rough pass finds a stand-in near enough for the full one to be accurate. */
const PASSES = [1 / 4, 1];

export interface PlayerFit {
  /** As the records give it. */
  readonly name: string;
  readonly game: string;
  readonly rules: SettingValues;
  readonly games: number;
  /** Moves with a choice and without a hint. In Scoundrel, whole rooms. */
  readonly decisions: number;
  readonly skill: number;
  readonly skillLow: number;
  readonly skillHigh: number;
  /** The BOT that stands in for this person. */
  readonly player: string;
  /** The stand-in's win rate, against `opponent` if the game has one. The interval is for the person's. */
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly opponent?: string;
  /** How many of the decisions that bot would next to never make. */
  readonly unexplained: number;
  /** Whether so many are unexplained that the bot wins as often, but plays unlike them. */
  readonly poorFit: boolean;
  /** Set if the person played clearly worse than the lowest skill, or better than the highest. */
  readonly offScale: SkillEstimate["offScale"];
}

export interface FitResult {
  /** One for each name, game and set of rules, in the order that they first played. */
  readonly players: readonly PlayerFit[];
  readonly notes: readonly string[];
  /** The first 1,000 logs that could not be used, and how many there were. */
  readonly leftOut: readonly LeftOut[];
  readonly leftOutGames: number;
}

interface Subject {
  readonly person: number;
  readonly name: string;
  readonly game: ResolvedGame;
  readonly part: SkillPart;
  readonly curve: Curve & { readonly opponent?: string };
  readonly evidence: Evidence;
  playedOut?: PlayedOut;
}

async function curveOf(
  run: Run,
  game: ResolvedGame,
  part: SkillPart,
  people: readonly Evidence[],
): Promise<Subject["curve"]> {
  const { spec } = game;
  const most = Math.max(...people.map(({ costs }) => costs.games));
  const games = Math.min(CURVE_GAMES.most, Math.max(CURVE_GAMES.fewest, CURVE_GAMES.each * most));
  const reachesTop = people.some(
    (each) => skillByMoves(each, part).value >= part.mostRead - SLOW_KNOT.within,
  );
  const skills = part.knots.filter((skill) => skill <= part.mostRead || reachesTop);
  const opponent = await resolveOpponent(undefined, spec);
  const bots = await Promise.all(skills.map((skill) => resolveBot(part.standIn(skill), spec)));
  const warning = weightsWarning({ ...bots[0], label: bots[0].name }, spec);
  if (warning !== undefined) run.note(warning);
  const batches = bots.map((bot, knot): Batch => {
    const schedule = seededSchedule(game, skills[knot] > part.mostRead ? games * SLOW_KNOT.share : games);
    return { ...playBatch({ game: spec, seed: run.seed, bots: [bot], opponent }, schedule), backstage: true };
  });
  const played = await run.batches("the stand-ins", batches);
  const measured = played.map(({ tally }, knot) => winRateOf(readPlayTally(tally, 0), batches[knot].unit));
  const rates = measured.map((_, knot) => Math.max(...measured.slice(0, knot + 1).map(({ value }) => value)));
  return { skills, rates, errors: measured.map(errorOf), opponent: opponent?.label };
}

function fitted({ part, curve, evidence, playedOut }: Subject): Fitted {
  return fitSkill(part, curve, evidence, playedOut);
}

function summarize(subject: Subject): PlayerFit {
  const { name, game, part, curve, evidence } = subject;
  const { costs, decisions } = evidence;
  const { value, low, high, offScale, winRate } = fitted(subject);
  // The lowest skill that the moves fit is the most forgiving: it makes every choice that a higher one does.
  const unexplained = evidence.unexplained[Math.floor(skillByMoves(evidence, part).low * STEPS)];
  return {
    name,
    game: game.spec.name,
    rules: game.spec.rules,
    games: costs.games,
    decisions,
    skill: value,
    skillLow: low,
    skillHigh: high,
    player: part.standIn(value),
    winRate: winRate.value,
    winRateLow: winRate.low,
    winRateHigh: winRate.high,
    opponent: curve.opponent,
    unexplained,
    poorFit: unexplained > Math.max(STRAY_SLIPS, MOST_UNEXPLAINED * decisions),
    offScale,
  };
}

/** All games are of bundled games, and so are one share. */
async function overGames<Options extends JobOptions, Finds extends Found>(
  run: Run,
  { shares: [{ game, games, items }] }: People,
  job: { plan(fields: Omit<Plan<Options>, "job">): Plan<Options, Finds> },
  label: string,
  options: Options,
): Promise<Finds["data"]> {
  const plan = job.plan({ game: game.spec, seed: run.seed, bots: [], tries: 1, options });
  return (await run.batch({ plan, label, games, unit: 1, items: items() })).data;
}

/** Only where a playout can stop at the end of a round. To the end of a game it would be too slow. */
async function playOut(run: Run, read: People, all: readonly Subject[]): Promise<void> {
  const subjects = all.filter(
    ({ game: { game, spec } }) => game.positions?.(spec.rules).betweenRounds !== undefined,
  );
  const budget = Math.min(MOST_SAMPLES.person, MOST_SAMPLES.all / subjects.length);
  for (const [pass, share] of subjects.length === 0 ? [] : PASSES.entries()) {
    const trials = read.people.map((): Trial | null => null);
    // People of like skill share a stand-in, which is then loaded once.
    const skills = subjects.map((subject) =>
      Math.min(subject.part.mostRead, Math.round(fitted(subject).value * STEPS) / STEPS),
    );
    for (const [index, { person, part, evidence }] of subjects.entries()) {
      const samples = Math.ceil(share * Math.min(MOST_SAMPLES.move, budget / evidence.decisions));
      trials[person] = { bot: part.standIn(skills[index]), samples };
    }
    const gains = await overGames(run, read, playingOut, "playouts", {
      ...playedOptions(read),
      trials,
      pass,
    });
    for (const [index, subject] of subjects.entries())
      subject.playedOut = { skill: skills[index], gains: gains[subject.person] };
  }
}

export async function fitPeople(run: Run, read: People): Promise<FitResult> {
  const parts = await Promise.all(read.groups.map(({ spec }) => skillPartOf(spec)));
  if (read.shares.length > 1) throw new InputError("fit takes the records of a game of your own alone.");
  const effort = read.games > MOST_REVIEWED_IN_FULL ? "quick" : "full";
  const { people, reading } = await overGames(run, read, readingMoves, "moves", {
    ...playedOptions(read),
    effort,
  } as const);
  if (reading.leftOutGames === read.games) throw nothingRead(reading);
  const numbered = read.people.map((each, person) => ({ ...each, person, evidence: people[person] }));
  const idle = numbered
    .filter(({ evidence }) => evidence === undefined)
    .map(
      ({ name, group }) =>
        `${name} made no choice that mattered in ${read.groups[group].spec.name} without a hint, so has no skill to fit.`,
    );
  if (idle.length === numbered.length)
    throw new InputError(`${idle[0]} Record more games with \`cardlab play\`.`);
  const onReading = notesOnReading(reading, read.games, "`cardlab review` lists them all.");
  for (const note of [...read.notes, ...onReading, ...idle]) run.note(note);

  const subjects: Subject[] = [];
  for (const [group, game] of read.groups.entries()) {
    const members = numbered.filter((each) => each.group === group && each.evidence !== undefined);
    if (members.length === 0) continue;
    const curve = await curveOf(
      run,
      game,
      parts[group],
      members.map(({ evidence }) => evidence),
    );
    subjects.push(...members.map((member) => ({ ...member, game, part: parts[group], curve })));
  }
  await playOut(run, read, subjects);
  const players = subjects.sort((a, b) => a.person - b.person).map(summarize);
  return { players, notes: [...run.notes], leftOut: reading.leftOut, leftOutGames: reading.leftOutGames };
}
