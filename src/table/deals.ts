// Where a table's deals come from: chance, a seed, cards that were typed, or a pack.
import { randomBytes } from "node:crypto";
import { basename, dirname } from "node:path";
import { DeckCheck } from "../core/deals.js";
import { InputError } from "../core/errors.js";
import { parseCards } from "../core/notation.js";
import type { DealList } from "../run/deals/list.js";
import { MEGABYTE, readEach, readText } from "../run/input/files.js";
import { formatChanges } from "../run/input/settings.js";
import { Seeds } from "../run/jobs/seeds.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { readRunFile } from "../run/store/run-file.js";
import type { Order, Seeded } from "./setup.js";

const SPARE_SEED_BITS = 11n;
/** As `grade` and `tune` write them in a pack's opening comments. */
const RULES_IN_COMMENT = /^#(?:.* under)? (\w+=[\w+-]+(?:,\w+=[\w+-]+)*)\.?\s*$/m;

export interface Dealer {
  /** Deals the table's games, which are counted from 0. */
  deal(gameNumber: number): Seeded;
  /** Places in a pack count from 1. */
  readonly pack?: { readonly size: number; placeOf(gameNumber: number): number };
}

/** A 53-bit seed that no player can guess. */
function secretSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> SPARE_SEED_BITS);
}

/** The house rules that a pack was graded or tuned under: from its comments, or else from the run that wrote it. */
export function rulesOfPack(file: string): string | undefined {
  const inComment = () => RULES_IN_COMMENT.exec(readText(file, 5 * MEGABYTE).slice(0, 2000))?.[1];
  const inRun = () => {
    const { files, rules } = readRunFile(dirname(file));
    return files.includes(basename(file)) ? formatChanges(rules, {}) : undefined;
  };
  return readEach(
    [inComment, inRun],
    (find) => find(),
    () => undefined,
  ).find(Boolean);
}

/** `commonSeed` serves every table that does not name its own. */
export function dealerFor(
  { deal: chosen = {}, practice }: Order,
  { game, spec, deals }: ResolvedGame & { readonly deals?: DealList },
  commonSeed?: string,
): Dealer {
  if (practice !== undefined) return { deal: () => practice.seeded };
  const { seed = commonSeed, cards, whole, packDeal } = chosen;
  const seeds = seed === undefined ? { deal: secretSeed, opponent: secretSeed } : new Seeds(seed);
  const shuffled = (number: number): Seeded => ({
    seed: seeds.deal(number),
    botSeed: seeds.opponent(number),
  });
  const check = new DeckCheck(game, spec.rules);
  if (cards !== undefined) {
    const deal = parseCards(cards);
    check.deal(deal, !whole, "tick “A puzzle”");
    return { deal: (gameNumber) => ({ ...shuffled(gameNumber), deal }) };
  }
  if (packDeal === undefined) return { deal: shuffled };
  if (deals === undefined || packDeal > deals.count)
    throw new InputError(`the pack has no deal ${packDeal}.`);
  const placeOf = (gameNumber: number): number => ((packDeal - 1 + gameNumber) % deals.count) + 1;
  return {
    pack: { size: deals.count, placeOf },
    deal(gameNumber) {
      const deal = deals.at(placeOf(gameNumber) - 1);
      // The page may have removed cards that the pack was made with.
      check.deal(deal, true);
      return { ...shuffled(gameNumber), deal };
    },
  };
}
