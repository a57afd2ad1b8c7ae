// The games on offer. All that could name a file or a command is resolved here, once, from the command line.
import { at, InputError } from "../core/errors.js";
import { findPart } from "../core/kit/kit.js";
import type { ScenePart } from "../core/kit/scene.js";
import { UNTRAINED } from "../core/weights.js";
import { GAMES } from "../games/index.js";
import { findGuide } from "../run/bot-files/guide.js";
import { readDeals } from "../run/deals/file.js";
import type { DealList } from "../run/deals/list.js";
import { formatChanges, resolveRules, type SettingsInput } from "../run/input/settings.js";
import type { Adapter } from "../run/load/adapter.js";
import { loadKit } from "../run/load/load.js";
import { type ResolvedGame, resolveGame } from "../run/load/resolve-game.js";
import { findWeights } from "../run/load/weights.js";
import type { WeightsSpec } from "../run/spec.js";
import { rulesOfPack } from "./deals.js";
import { isUntrained, lineUp, needsTuning, type Opponent } from "./lineup.js";
import { sceneOf } from "./scene/scene-cursor.js";

/** Those of `play`. */
export interface OfferOptions {
  readonly game?: string;
  readonly rules?: SettingsInput;
  readonly vs?: readonly string[];
  readonly allowCode?: boolean;
  readonly seed?: string;
  /** A file, or the deals themselves. */
  readonly deals?: string | readonly string[];
  readonly short?: boolean;
  readonly adapt?: boolean;
  /** Lends `work` an adapter for a game. */
  adapting?<Found>(
    game: ResolvedGame,
    work: (adapter: Adapter) => Promise<Found>,
    adapt?: boolean,
  ): Promise<Found>;
  warn?(message: string): void;
}

/** All that rests on learned weights. */
interface Learned {
  readonly opponents: readonly Opponent[];
  /** The evaluator's, and whether `--adapt` made them. */
  readonly weights?: WeightsSpec;
  readonly adapt?: boolean;
}

export interface OfferedGame extends ResolvedGame, Learned {
  /** As a command names it. */
  readonly typed: string;
  readonly part: ScenePart;
  readonly hasStrategyCard: boolean;
  readonly deals?: DealList;
  /** What fits the rules of the command line. */
  readonly adapted?: Learned;
}

/** The game that the command line is about, if any. A pack brings the rules that it was made under. */
async function namedGame({
  game,
  rules,
  deals,
  vs = [],
  warn,
}: OfferOptions): Promise<ResolvedGame | undefined> {
  const input = game ?? (deals === undefined ? undefined : GAMES.find(({ seats }) => seats === 1));
  if (input === undefined && rules !== undefined)
    throw new InputError("--rules belong to one game, so name it: cardlab play GAME --rules ...");
  if (input === undefined) return undefined;
  const named = await resolveGame(input, rules);
  const { name, seats } = named.game;
  if (seats === 1 && vs.length > 0)
    throw new InputError(`${name} has one player, so there is no opponent to name with --vs.`);
  if (seats > 1 && deals !== undefined)
    throw new InputError(`listed deals are for a game of one player, and ${name} has more.`);
  const stated = typeof deals === "string" ? rulesOfPack(deals) : undefined;
  if (stated === undefined) return named;
  const asMade = at(`the rules of ${deals}`, () => resolveRules(named.game, stated));
  if (rules === undefined) return { ...named, spec: { ...named.spec, rules: asMade } };
  const changes = formatChanges(asMade, named.spec.rules);
  if (changes !== "")
    warn?.(`${deals} was made under ${changes}, so its deals may be easier or harder with these --rules.`);
  return named;
}

async function offerGame(
  resolved: ResolvedGame,
  opponents: Opponent[],
  { game: typed = resolved.game.name, deals, short, adapt, adapting }: OfferOptions,
): Promise<OfferedGame> {
  const { game, spec } = resolved;
  const kit = await loadKit(spec);
  const shipped = (await findPart(kit, "evaluator"))?.weights;
  const usual = {
    opponents: opponents.filter(({ bot }) => !isUntrained(bot)),
    weights: shipped === undefined ? undefined : findWeights(shipped),
  };
  const adaptAll = async (adapter: Adapter): Promise<Learned> => {
    const weights = usual.weights && (await adapter.weights(usual.weights, spec));
    const fitted: Opponent[] = [];
    // If the user has asked for no training, no bot gets any. A level is tuned only when somebody sits down with it.
    for (const { bot, about } of weights?.name === UNTRAINED ? usual.opponents : opponents)
      fitted.push({ bot: needsTuning(bot, resolved) ? bot : await adapter.bot(bot, spec), about });
    return { opponents: fitted, weights, adapt };
  };
  const listed = deals === undefined ? undefined : readDeals(deals, game, spec.rules, short);
  const adapted = await adapting?.(resolved, adaptAll, adapt);
  return {
    ...resolved,
    // A user's game has no weights but those just trained, so they serve its other rules too.
    ...(usual.weights?.name === UNTRAINED ? (adapted ?? usual) : usual),
    typed,
    part: await sceneOf(kit),
    hasStrategyCard: (await findGuide(spec)) !== undefined,
    adapted,
    deals: listed,
  };
}

export async function offerGames(
  options: OfferOptions,
): Promise<{ games: OfferedGame[]; preselected: string }> {
  const { vs = [] } = options;
  const named = await namedGame(options);
  const resolved = await Promise.all(
    GAMES.map((game) => (game.name === named?.game.name ? named : resolveGame(game))),
  );
  if (named !== undefined && !resolved.includes(named)) resolved.unshift(named);
  const lineups = await lineUp(resolved, vs, named?.game.name, options.allowCode);
  const games = await Promise.all(
    resolved.map((each, index) => offerGame(each, lineups[index], each === named ? options : {})),
  );
  const first = named ?? games.find(({ opponents }) => opponents[0]?.bot.label === vs[0]) ?? games[0];
  return { games, preselected: first.game.name };
}
