// `fit`: for each person in some records and logs, a bot that wins as often, which `tune` can take for its player.
import { InputError } from "../../core/errors.js";
import type { SkillPart } from "../../core/kit/skill.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { playTogether } from "../../run/experiment.js";
import { loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { Flat } from "../../stats/estimate.js";
import { overGames, type People, type Person } from "../people/people.js";
import { type LeftOut, notesOnReading, nothingRead } from "../people/played-game.js";
import { effortFor } from "../review/options.js";
import { resolveOpponents } from "../simulation/opponents.js";
import {
  type Curve,
  errorOf,
  fitSkill,
  type PlayedOut,
  type SkillByMoves,
  skillByMoves,
} from "./estimate.js";
import { type Evidence, type ReadingOptions, STEPS, topSkill } from "./moves.job.js";
import { job as playingOut, type Trial } from "./playouts.job.js";
import { readMoves, seat } from "./stand-ins.js";

/** The share of unexplained choices that is let pass, and the count that always is. */
const MOST_UNEXPLAINED = 0.01;
const STRAY_SLIPS = 2;
/** Above this skill a stand-in searches deeper than the prices do, so that some of its own moves go unexplained. */
const SEARCHES_ABOVE = 1;
/** The stand-in plays enough games at each knot that its own luck is small beside a person's. */
const CURVE_GAMES = { each: 20, fewest: 200, most: 2000 };
/** The knots are played that reach this many standard deviations either side of what the moves say. */
const CURVE_REACH = 4;
/** The strongest stand-ins are slow. A knot gets this share of the games if the one below is beyond everybody by so much. */
const FAR_KNOT = { share: 1 / 8, beyond: 0.3 };
/** Deals of the hidden cards: for all people, for one person, and for one move. */
const MOST_SAMPLES = { all: 4_000_000, person: 80_000, move: 24 };
/** How many steps of skill weaker and stronger the stand-ins are that show the stakes of a person's games. */
const SPAN_STEPS = 6;

export type PersonFit = ReturnType<typeof summarize>;
export type PlayerFit = Flat<PersonFit>;

export interface FitFindings {
  /** One for each name, game and size of table, in the order that they first played. */
  readonly players: readonly PersonFit[];
  readonly notes: readonly string[];
  /** The first 1,000 logs that could not be used, and how many there were. */
  readonly leftOut: readonly LeftOut[];
  readonly leftOutGames: number;
}

export type FitResult = Flat<FitFindings>;

interface Subject extends Person {
  readonly person: number;
  readonly game: ResolvedGame;
  readonly part: SkillPart;
  readonly evidence: Evidence;
  readonly moves: SkillByMoves;
}

type Opposed = Curve & { readonly opponent?: string };

/** `subjects` share a game and its rules. */
async function curveOf(run: Run, subjects: readonly Subject[]): Promise<Opposed> {
  const [{ game, part }] = subjects;
  const most = Math.max(...subjects.map(({ evidence }) => evidence.costs.games));
  const games = Math.min(CURVE_GAMES.most, Math.max(CURVE_GAMES.fewest, CURVE_GAMES.each * most));
  const ends = subjects.flatMap(({ moves: { value, noise, stray } }) =>
    [-1, 1].map((side) => value + side * Math.max(1 / STEPS, CURVE_REACH * Math.hypot(noise, stray))),
  );
  const skills = part.knots.filter(
    (_, place, knots) => !(knots[place + 1] <= Math.min(...ends) || knots[place - 1] >= Math.max(...ends)),
  );
  const opponents = await resolveOpponents(undefined, game);
  const bots = await Promise.all(skills.map((skill) => resolveBot(part.standIn(skill), game.spec)));
  const near = Math.max(...subjects.map(({ moves }) => moves.value)) + FAR_KNOT.beyond;
  const arms = bots.map((bot, knot) => {
    const schedule = seededSchedule(game, skills[knot - 1] > near ? games * FAR_KNOT.share : games);
    return { game: game.spec, bots: [bot], ...opponents, schedule };
  });
  const measured = (await playTogether(run, "the stand-ins", arms)).map((played) => played.winRate());
  const rates = measured.map((_, knot) => Math.max(...measured.slice(0, knot + 1).map(({ value }) => value)));
  return { skills, rates, errors: measured.map(errorOf), opponent: opponents.opponent?.label };
}

/**
 * By person. Playouts tell more than prices only of a player whose style is not the stand-in's. They need a game whose
 * playouts can stop at the end of a round: to the end of a game they would be too slow.
 */
async function playOut(
  run: Run,
  read: People,
  readers: ReadingOptions["readers"],
  all: readonly Subject[],
): Promise<(PlayedOut | undefined)[]> {
  const subjects = all.filter(
    ({ game: { game, spec }, moves }) =>
      moves.stray > moves.noise && game.positions?.(spec.rules).betweenRounds !== undefined,
  );
  if (subjects.length === 0) return [];
  const budget = Math.min(MOST_SAMPLES.person, MOST_SAMPLES.all / subjects.length);
  const trials = read.people.map((): Trial | null => null);
  const bots: string[] = [];
  for (const { person, group, part, evidence, moves } of subjects) {
    // People of like skill share a stand-in, which is then loaded once.
    const own = Math.round(moves.value * STEPS);
    const top = Math.round(topSkill(part) * STEPS);
    bots[person] = part.standIn(own / STEPS);
    trials[person] = {
      group,
      steps: [Math.max(0, own - SPAN_STEPS), own, Math.min(top, own + SPAN_STEPS)],
      samples: Math.ceil(Math.min(MOST_SAMPLES.move, budget / evidence.decisions)),
    };
  }
  const options = { readers, trials, standIns: await seat(run, read, bots) };
  const gains = await overGames(run, read, playingOut, options, "playouts");
  return trials.map((trial, person) => (trial && gains[person] ? { ...trial, ...gains[person] } : undefined));
}

function summarize(subject: Subject, curve: Opposed, playedOut?: PlayedOut) {
  const { name, game, groups, part, evidence, moves } = subject;
  const { costs, decisions } = evidence;
  const { skill, winRate, offScale } = fitSkill(part, curve, evidence, playedOut);
  // The lowest skill that the moves fit is the most forgiving: it makes every choice that a higher one does.
  const unexplained = evidence.unexplained[Math.floor(moves.low * STEPS)];
  return {
    /** As the records give it. */
    name,
    game: game.spec.name,
    /** Those that they played most, which the win rate is for, and how many other sets their games had. */
    rules: game.spec.rules,
    otherRules: groups.length - 1,
    games: costs.games,
    /** Moves with a choice and without a hint. In Scoundrel, whole rooms. */
    decisions,
    skill,
    /** The BOT that stands in for this person. */
    player: part.standIn(skill.value),
    /** The stand-in's, against `opponent` if the game has one. Its interval is for the person's. */
    winRate,
    ...(curve.opponent !== undefined && { opponent: curve.opponent }),
    /** How many of the decisions that bot would next to never make. */
    unexplained,
    /** Whether so many are unexplained that the bot wins as often, but plays unlike them. */
    poorFit:
      Math.max(moves.value, skill.value) <= SEARCHES_ABOVE &&
      unexplained > Math.max(STRAY_SLIPS, MOST_UNEXPLAINED * decisions),
    /** Set if the person played clearly worse than the lowest skill, or better than the highest. */
    offScale,
  };
}

/** Why a game of the user's own cannot be fitted, if it cannot. */
export async function refuses({ spec }: ResolvedGame): Promise<string | undefined> {
  const hasDial = (await loadKit(spec)).skill !== undefined;
  return hasDial ? undefined : `${spec.name} has no \`dial\` from which to pick a stand-in.`;
}

export async function fitPeople(run: Run, read: People): Promise<FitFindings> {
  const groups = read.people.map(({ group }) => group);
  const { people, reading, parts, readers } = await readMoves(run, read, {
    groups,
    effort: effortFor(read.games),
  });
  if (reading.leftOutGames === read.games) throw nothingRead(reading);
  const subjects: Subject[] = [];
  const idle: string[] = [];
  for (const [person, each] of read.people.entries()) {
    const [game, part, evidence] = [read.groups[each.group], parts[each.group], people[person]];
    if (part && evidence)
      subjects.push({ ...each, person, game, part, evidence, moves: skillByMoves(evidence, part) });
    else
      idle.push(
        `${each.name} made no choice that mattered in ${game.spec.name} without a hint, so has no skill to fit.`,
      );
  }
  if (subjects.length === 0) throw new InputError(`${idle[0]} Record more games with \`cardlab play\`.`);
  const onReading = notesOnReading(reading, read.games, "`cardlab review` lists them all.");
  for (const note of [...read.notes, ...onReading, ...idle]) run.note(note);

  const curves: Opposed[] = [];
  for (const { group } of subjects)
    curves[group] ??= await curveOf(
      run,
      subjects.filter((subject) => subject.group === group),
    );
  const playedOut = await playOut(run, read, readers, subjects);
  const players = subjects.map((subject) =>
    summarize(subject, curves[subject.group], playedOut[subject.person]),
  );
  return { players, notes: [...run.notes], leftOut: reading.leftOut, leftOutGames: reading.leftOutGames };
}
