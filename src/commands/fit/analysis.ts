// `fit`: the skill of each person in a set of records, as a bot that `tune` can take for its player.
import { InputError } from "../../core/errors.js";
import type { Seat } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import type { Setup } from "../../core/strategy.js";
import type { Weights } from "../../core/weights.js";
import type { DungeonSetup } from "../../games/scoundrel/ai/planners.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot, weightsWarning } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { loadWeights } from "../../run/load/weights.js";
import type { BotSpec } from "../../run/spec.js";
import { estimateSkill, type GameCost, type SkillEstimate } from "../../stats/skill.js";
import { type Decision, type DecisionReader, type Recording, SKILLS } from "./decisions.js";
import { duelDecisions } from "./duel-decisions.js";
import { roomDecisions } from "./room-decisions.js";

/** Skills are given in hundredths. */
const GRAIN = 100;
/** A choice is unexplained if the fitted bot makes it less often than this. */
const LEAST_CHANCE = 0.001;
/** The share of unexplained choices that is let pass, and the count that always is. */
const MOST_UNEXPLAINED = 0.01;
const STRAY_SLIPS = 2;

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
  /** How many of the decisions that bot would next to never make. */
  readonly unexplained: number;
  /** Whether so many are unexplained that the bot is only a rough stand-in. */
  readonly poorFit: boolean;
  /** Set if the person played clearly worse than skill 0, or better than skill 1. */
  readonly offScale: SkillEstimate["offScale"];
}

export interface FitResult {
  /** One for each name, game and set of rules, in the order that they first played. */
  readonly players: readonly PlayerFit[];
  readonly notes: readonly string[];
}

interface Person {
  readonly name: string;
  readonly sittings: { readonly recording: Recording; readonly seat: Seat }[];
}

interface Model {
  readonly name: string;
  readonly read: DecisionReader;
  readonly warning?: string;
}

interface Evidence extends GameCost {
  decisions: number;
  /** For each of `SKILLS`. */
  readonly unexplained: number[];
}

function peopleIn(recordings: readonly Recording[]): Person[] {
  const people = new Map<string, Person>();
  for (const recording of recordings) {
    const { seats, game } = recording.record;
    for (const [seat, player] of seats.entries()) {
      if (player.kind !== "person") continue;
      // Two people at one table are not one person, whatever they call themselves.
      const isNamesake = seats
        .slice(0, seat)
        .some(({ kind, name }) => kind === "person" && name === player.name);
      const name = isNamesake ? `${player.name} (second seat)` : player.name;
      const key = JSON.stringify([name, game, recording.rules]);
      const person = people.get(key) ?? { name, sittings: [] };
      people.set(key, person);
      person.sittings.push({ recording, seat });
    }
  }
  return [...people.values()];
}

function weighGame(decisions: readonly Decision[]): Evidence {
  const [expected, variance, unexplained] = [0, 1, 2].map(() => SKILLS.map(() => 0));
  let total = 0;
  for (const { costs, chances, taken, cost } of decisions) {
    total += cost;
    for (const [step, odds] of chances.entries()) {
      const mean = odds.reduce((sum, chance, option) => sum + chance * costs[option], 0);
      expected[step] += mean;
      variance[step] += odds.reduce((sum, chance, option) => sum + chance * (costs[option] - mean) ** 2, 0);
      // A choice that costs nothing needs no explaining: the bot may just break the tie another way.
      if (cost > 0 && (odds[taken] ?? 0) < LEAST_CHANCE) unexplained[step]++;
    }
  }
  return { cost: total, expected, variance, unexplained, decisions: decisions.length };
}

async function modelFor({ game, rules }: Recording): Promise<Model> {
  const { spec } = await resolveGame(game, rules);
  const bot = await resolveBot(game === scoundrel ? "casual" : "dial", spec);
  const weightsOf = ({ weights }: BotSpec): Weights | undefined => weights && loadWeights(weights);
  const setup: Setup = { game, rules, weights: weightsOf(bot) };
  const read =
    game === scoundrel
      ? roomDecisions(setup as DungeonSetup, weightsOf(await resolveBot("expectimax", spec)))
      : duelDecisions(await loadStrategy(bot, spec), bot.params, setup);
  return { name: bot.name, read, warning: weightsWarning(bot, spec) };
}

function summarize(model: string, games: readonly Evidence[]): Omit<PlayerFit, "name" | "game" | "rules"> {
  const { value, low, high, offScale } = estimateSkill(games);
  const skill = Math.round(value * GRAIN) / GRAIN;
  const decisions = games.reduce((sum, game) => sum + game.decisions, 0);
  // The lowest skill that fits is the most forgiving: it makes every choice that a higher one does.
  const step = SKILLS.findLastIndex((tried) => tried <= low);
  const unexplained = games.reduce((sum, game) => sum + game.unexplained[step], 0);
  return {
    games: games.length,
    decisions,
    skill,
    skillLow: Math.floor(low * GRAIN) / GRAIN,
    skillHigh: Math.ceil(high * GRAIN) / GRAIN,
    player: `${model}:skill=${skill}`,
    unexplained,
    poorFit: unexplained > Math.max(STRAY_SLIPS, MOST_UNEXPLAINED * decisions),
    offScale,
  };
}

export async function fitPlayers(recordings: readonly Recording[]): Promise<FitResult> {
  const people = peopleIn(recordings);
  if (people.length === 0) throw new InputError("no person played in these records: every seat is a bot's.");
  const players: PlayerFit[] = [];
  const notes = new Set<string>();
  for (const { name, sittings } of people) {
    const [{ recording: first }] = sittings;
    const model = await modelFor(first);
    if (model.warning !== undefined) notes.add(model.warning);
    const games = sittings
      .map(({ recording, seat }) => weighGame(model.read(recording, seat)))
      .filter(({ decisions }) => decisions > 0);
    // Where no skill would have cost anything, the moves cannot tell one from another.
    if (games.some(({ cost, expected }) => cost + expected[0] > 0))
      players.push({ name, game: first.game.name, rules: first.rules, ...summarize(model.name, games) });
    else
      notes.add(
        `${name} made no choice that mattered in ${first.game.name} without a hint, so has no skill to fit.`,
      );
  }
  if (players.length === 0)
    throw new InputError(`${[...notes].at(-1)} Record more games with \`cardlab play\`.`);
  return { players, notes: [...notes] };
}
