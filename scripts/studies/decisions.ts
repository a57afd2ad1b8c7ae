// When is a move best? `advise` is asked about positions from the expert's games, which are then sorted by kind.
import { advise } from "../../src/commands/advise/command.js";
import { Cursor } from "../../src/core/cursor.js";
import type { PositionFields } from "../../src/core/position.js";
import { Random } from "../../src/core/random.js";
import { basisOf } from "../../src/report/basis.js";
import { formatFigure } from "../../src/report/figure.js";
import { formatCount } from "../../src/report/format.js";
import { heatMap } from "../../src/report/heat-map.js";
import { tableOf } from "../../src/report/table.js";
import { Seeds } from "../../src/run/jobs/seeds.js";
import { loadEvaluator } from "../../src/run/load/evaluator.js";
import { type ResolvedGame, resolveGame } from "../../src/run/load/resolve-game.js";
import { type Estimate, wilson } from "../../src/stats/intervals.js";
import { markdownTable } from "./markdown.js";
import { type Runs, SEED } from "./runs.js";
import type { Section } from "./study.js";

/** A kind of position that came up less often is left out. */
const FEWEST_POSITIONS = 20;

/** One way to sort positions. A position belongs to the first kind whose test it passes. */
export interface Axis<Position> {
  readonly title: string;
  /** JavaScript lists names that are whole numbers first, so only the first kinds may have such names. */
  readonly kinds: Readonly<Record<string, (position: Position) => boolean>>;
}

export interface Share extends Estimate {
  readonly positions: number;
}

/** How often the move was best in a row, or in one column of it. */
export type Shares = (row: string, column?: string) => Share | undefined;

export interface Question<Position> {
  readonly game: string;
  readonly move: string;
  /** Such as "fleeing". */
  readonly doing: string;
  /** Which positions are asked about, in words and as a test. */
  readonly about: string;
  applies(position: Position): boolean;
  readonly games: number;
  readonly rows: Axis<Position>;
  readonly columns: Axis<Position>;
  lessons(shares: Shares): string[];
}

interface Asked {
  readonly row?: string;
  readonly column?: string;
  readonly fields: PositionFields;
}

/** "80% (75 to 84) of 312". */
export function shareText(share?: Share): string {
  if (share === undefined) return "too few";
  return `${formatFigure("rate", share)} of ${formatCount(share.positions)}`;
}

export function isMostlyBest(share?: Share): boolean {
  return share !== undefined && share.low > 0.5;
}

/** One position from each game's first round, so that the positions are independent. */
async function samplePositions<Position>(
  { spec }: ResolvedGame,
  question: Question<Position>,
  games: number,
): Promise<Asked[]> {
  const { game, policy } = await loadEvaluator(spec);
  const cursor = new Cursor(game, spec.rules);
  const [first, ...others] = cursor.seats.map(policy);
  const seeds = new Seeds(SEED);
  const random = new Random();
  const sample: Asked[] = [];
  for (let number = 0; number < games; number++) {
    const opponents = others.map((make, place) => make(seeds.opponent(number, place)));
    cursor.start({ seed: seeds.deal(number) }, [first(seeds.bot(number)), ...opponents]);
    const met: Position[] = [];
    while (!cursor.state.over && cursor.state.rounds <= 1) {
      const position = cursor.position() as Position;
      if (question.applies(position)) met.push(cursor.positions.copy(position) as Position);
      cursor.play(cursor.ask());
    }
    if (met.length === 0) continue;
    random.reseed(seeds.bot(games + number));
    const position = random.pick(met);
    const [row, column] = [question.rows, question.columns].map(({ kinds }) =>
      Object.keys(kinds).find((kind) => kinds[kind](position)),
    );
    sample.push({ row, column, fields: cursor.positions.write(position) });
  }
  return sample;
}

export async function askWhen<Position>(runs: Runs, question: Question<Position>): Promise<Section> {
  const { move, doing, rows, columns } = question;
  const name = `${question.game}-${move}`;
  const game = await resolveGame(question.game);
  const sample = await samplePositions(game, question, runs.size(question.games));
  const { positions } = await runs.keep(name, (options) =>
    advise({ ...options, game: question.game, positions: sample.map(({ fields }) => fields) }),
  );
  // A move that only ties for best, as every move does in a game that is already decided, does not count.
  const isBest = positions.map(
    ({ moves: [best, next] }) => best.move === move && best.winChance > next.winChance,
  );
  const shares: Shares = (row, column) => {
    const answers = isBest.filter(
      (_, place) => sample[place].row === row && (column === undefined || sample[place].column === column),
    );
    if (answers.length < FEWEST_POSITIONS) return undefined;
    return { ...wilson(answers.filter(Boolean).length, answers.length), positions: answers.length };
  };

  const [rowNames, columnNames] = [rows, columns].map(({ kinds }) => Object.keys(kinds));
  const cells = rowNames.flatMap((row) =>
    columnNames.flatMap((column) => {
      const share = shares(row, column);
      return share === undefined ? [] : [{ row, column, best: share }];
    }),
  );
  const grid = tableOf({
    basis: basisOf(game, {}, `${formatCount(sample.length)} positions`),
    rows: cells,
    shown: { row: rows.title, column: columns.title, best: "best in" },
  });
  const picture = await runs.draw(
    heatMap(grid, {
      name,
      topic: `how often ${doing} is best`,
      down: "row",
      across: "column",
      value: "best",
      order: [rowNames, columnNames],
      diverging: true,
    }),
  );
  const figures = markdownTable(
    [rows.title, ...columnNames.map((name) => `${columns.title}: ${name}`)],
    rowNames.map((row) => [
      row,
      ...columnNames
        .map((column) => shares(row, column))
        .map((share) => (isMostlyBest(share) ? `**${shareText(share)}**` : shareText(share))),
    ]),
  );
  return {
    lessons: question.lessons(shares),
    blocks: [
      `[\`advise\`](../../docs/advise.md) was asked about ${formatCount(sample.length)} positions, each from a different game of the expert's: ${question.about}. Each cell says how often ${doing} was the best move, and of how many positions. It is bold where that is more than half, beyond noise.`,
      figures,
      `![How often ${doing} is best](${picture})`,
    ],
  };
}
