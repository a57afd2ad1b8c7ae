// An outing is one person's part in one game, from a playtest's record or an app's log: all that a report needs of it.
import { basename } from "node:path";
import { Cursor, type SeatResult } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import { DRAW, type Outcome, type Seat, WIN } from "../../core/game.js";
import { formatCards, splitWords } from "../../core/notation.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import type { Transcript } from "../../core/transcript.js";
import { formatChanges } from "../../run/input/settings.js";
import { RESULT_NAMES } from "../../run/jobs/result-names.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import { placeOf } from "../../run/logs/files.js";
import { bundledSpec, loggedTranscript } from "../../run/logs/opener.js";
import { type GameRecord, recordedTranscript, type StoredRecord } from "../../run/logs/records.js";
import type { ListedLog } from "../../run/logs/set.js";
import type { Cell } from "../../run/store/csv.js";
import { listed } from "../format.js";
import type { ShownReplay } from "./data.js";
import { drawReplay } from "./replays.js";

/** Outings share a section if they share all of this. */
export interface Series {
  readonly source: "playtests" | "logs";
  /** Its name, or the path of a user's own. */
  readonly game: string;
  readonly title: string;
  readonly seats: number;
  /** Empty for shuffled deals. A puzzle, which is a short deal, is no sample of the full game. */
  readonly deals: "" | "listed deals" | "puzzles";
  /** Of playtests. An app may change its rules from game to game. */
  readonly houseRules?: string;
}

export interface Outing {
  readonly series: Series;
  readonly player: string;
  /** The other seats' names, or an app's level. */
  readonly opponent: string;
  readonly rules: SettingValues;
  /** The switches that differ from the defaults, as `--rules` takes them. */
  readonly houseRules: string;
  /** There is none if the log stops before the end. */
  readonly outcome?: Outcome;
  /** Of the win, or else the chance of it where the log stops. */
  readonly share: number;
  readonly hints: number;
  readonly remark?: string;
  /** A playtest's line in games.csv. */
  readonly row?: Readonly<Record<string, Cell>>;
  /** `number` is its place in its section, from 1. */
  replay(number: number): Promise<ShownReplay>;
}

/** What it takes a game's code to work out. A record of a user's own game holds it, so no code of theirs runs. */
interface Worked extends Pick<NonNullable<GameRecord["own"]>, "title" | "houseRules" | "deckSize"> {
  readonly movers: readonly Seat[];
  readonly outcomes: readonly number[];
  /** From the top down, in a game of one player. */
  readonly deal?: string;
  draw(seat: Seat): Promise<string> | string;
}

function houseRulesOf({ game, rules }: Transcript): string {
  return formatChanges(rules, defaultsOf(game.switches));
}

function workOut(stored: StoredRecord): Worked {
  const { own, seats, scores, deal } = stored.record;
  if (own !== undefined) {
    if ([own.outcomes, own.replays, scores].some(({ length }) => length !== seats.length))
      throw new InputError(`${stored.file}: it does not have a result and a replay for each of its seats.`);
    return { ...own, deal, draw: (seat) => own.replays[seat] ?? "" };
  }
  const transcript = recordedTranscript(stored);
  const { game, rules } = transcript;
  const cursor = new Cursor(game, rules);
  const dealt = formatCards(cursor.start(transcript).state.allCards());
  const { state, movers } = cursor.seek(transcript);
  return {
    title: game.title,
    houseRules: houseRulesOf(transcript),
    deckSize: game.deck(rules).length,
    movers,
    outcomes: seats.map((_, seat) => state.outcome(seat)),
    deal: seats.length === 1 ? (deal ?? dealt) : undefined,
    draw: (seat) => drawReplay(transcript, { seat }),
  };
}

/** "greedy", "3 × greedy", or "Ann and greedy". */
function companyOf(names: readonly string[]): string {
  return names.length > 1 && new Set(names).size === 1
    ? `${names.length} × ${names[0]}`
    : listed(names.toSorted());
}

export function recordedOutings(stored: StoredRecord): Outing[] {
  const { record } = stored;
  const { seats, scores, finished, rules } = record;
  const { title, houseRules, deckSize, movers, outcomes, deal, draw } = workOut(stored);
  const isShort = record.deal !== undefined && splitWords(record.deal).length < deckSize;
  const deals = record.deal === undefined ? "" : isShort ? "puzzles" : "listed deals";
  const game = record.own?.source.kind === "file" ? record.own.source.path : record.game;
  const series: Series = { source: "playtests", game, title, seats: seats.length, deals, houseRules };
  const sharers = Math.max(2, outcomes.filter((outcome) => outcome === DRAW).length);
  return seats.flatMap(({ kind, name: player }, seat): Outing[] => {
    if (kind === "bot") return [];
    const others = seats.map((_, step) => (seat + step) % seats.length).slice(1);
    const opponent = companyOf(others.map((other) => seats[other].name));
    const [outcome, score] = [outcomes[seat] as Outcome, scores[seat]];
    const share = outcome === DRAW ? 1 / sharers : outcome / WIN;
    const hints = record.hinted.filter((move) => movers[move] === seat).length;
    const result = RESULT_NAMES[outcome];
    const row = {
      ...{ finished, player, opponent, result, score },
      opponent_score:
        others.length === 1 ? scores[others[0]] : others.map((other) => scores[other]).join(" "),
      ...{ hinted_moves: hints, deal: deal ?? null, file: basename(stored.file) },
    };
    const time = finished.replace(/T(\d\d:\d\d).*/, " at $1 UTC");
    const replay = async (number: number): Promise<ShownReplay> => ({
      player,
      label: `#${number} ${result}${opponent && `, ${opponent}`}`,
      caption: `Played on ${time}: a ${result}, with a score of ${score}.${deal ? ` The deal: ${deal}.` : ""}`,
      packed: await draw(seat),
    });
    return [{ series, player, opponent, rules, houseRules, outcome, share, hints, row, replay }];
  });
}

function endingOf(result: SeatResult | undefined): [label: string, sentence: string] {
  if (result === undefined) return ["unfinished", "unfinished"];
  const name = RESULT_NAMES[result.outcome];
  if (result.score === undefined) return ["resigned", "resigned"];
  return [name, `a ${name}, with a score of ${result.score}`];
}

/** Throws an `InputError` if the game is impossible. */
export async function loggedOuting(listedLog: ListedLog): Promise<Outing> {
  if ("cause" in listedLog) throw new InputError(listedLog.cause);
  const { log, head, repeatsDeal } = listedLog;
  const transcript = await loggedTranscript(log.text, head);
  const { game, rules, logged, players, chosenDeal, level = "" } = transcript;
  const seat = logged?.seat ?? 0;
  const result = new Cursor(game, rules).seek(transcript).result(seat);
  const deals = chosenDeal || repeatsDeal ? "listed deals" : "";
  const [label, ending] = endingOf(result);
  return {
    series: { source: "logs", game: game.name, title: game.title, seats: players.length, deals },
    player: head.player,
    opponent: level,
    rules,
    houseRules: houseRulesOf(transcript),
    outcome: result?.outcome,
    share:
      result?.share ??
      (await loadReviewer(bundledSpec(transcript), undefined, "quick")).shareOf(transcript, seat),
    hints: 0,
    remark: logged?.remark,
    replay: async () => ({
      player: head.player,
      label: `#${log.number} ${label}`,
      caption: `${placeOf(log)}: ${ending}, under ${houseRulesOf(transcript) || "the default rules"}. A card that the log does not give stays face down.`,
      packed: await drawReplay(transcript, { seat }),
    }),
  };
}
