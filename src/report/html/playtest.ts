// What a report needs of one playtest. That of a user's own game comes from its record alone, so no code of theirs runs.
import { InputError } from "../../core/errors.js";
import type { Seat } from "../../core/game.js";
import { formatCards, splitWords } from "../../core/notation.js";
import { defaultsOf } from "../../core/settings.js";
import { formatChanges } from "../../run/input/settings.js";
import { type GameRecord, readRecordFile, verifyRecord } from "../../run/records.js";
import { makeReplay } from "../../table/scene/make-replay.js";
import { packReplay } from "../../table/scene/stored-replay.js";
import type { Stages } from "./stages.js";

export interface Playtest {
  readonly file: string;
  readonly record: GameRecord;
  readonly title: string;
  /** The switches that differ from the defaults, as `--rules` takes them. */
  readonly houseRules: string;
  /** Empty for shuffled deals. A puzzle, which is a short deal, is no sample of the full game. */
  readonly dealKind: "" | "listed deals" | "puzzles";
  /** From the top down, in a game of one player. */
  readonly deal?: string;
  readonly movers: readonly Seat[];
  readonly outcomes: readonly number[];
  replayFor(seat: Seat, stages: Stages): string;
}

function dealKindOf({ deal }: GameRecord, deckSize: number): Playtest["dealKind"] {
  if (deal === undefined) return "";
  return splitWords(deal).length < deckSize ? "puzzles" : "listed deals";
}

export function readPlaytest(file: string): Playtest {
  const record = readRecordFile(file);
  const { own, seats } = record;
  if (own !== undefined) {
    if ([own.outcomes, own.replays, record.scores].some(({ length }) => length !== seats.length))
      throw new InputError(`${file}: it does not have a result and a replay for each of its seats.`);
    const replayFor = (seat: Seat): string => own.replays[seat] ?? "";
    return { ...own, file, record, dealKind: dealKindOf(record, own.deckSize), deal: record.deal, replayFor };
  }
  const stored = verifyRecord(file, record);
  const { game, rules } = stored;
  const dealt = game.create(rules);
  dealt.start(record.seed);
  const script = { ...record, deal: stored.deal, names: seats.map(({ name }) => name) };
  return {
    ...stored,
    title: game.title,
    houseRules: formatChanges(rules, defaultsOf(game.switches)),
    dealKind: dealKindOf(record, game.deck(rules).length),
    deal: game.seats === 1 ? (record.deal ?? formatCards(dealt.allCards())) : undefined,
    replayFor: (seat, stages) => packReplay(makeReplay(stages.of(stored), { ...script, seat })),
  };
}
