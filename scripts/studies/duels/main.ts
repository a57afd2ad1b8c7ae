// Makes reports/duels/ again: node dist/scripts/studies/duels/main.js [WORKERS] [SCALE]
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { askWhen, type Question } from "../decisions.js";
import { climbLadder } from "../ladder.js";
import { findLeaks, POINTS_LOST } from "../leaks.js";
import type { Runs } from "../runs.js";
import { lessonList, makeStudy, methodBlocks, type Section } from "../study.js";
import { SAME_DEALS, weighVariants } from "../variants.js";
import { RECALL, sweepMemory } from "./memory.js";
import { GOLF_KNOCK, GOLF_TAKE, SCAT_KNOCK } from "./questions.js";
import { measureSavings } from "./savings.js";
import { measureTableSizes } from "./table-sizes.js";

const LADDER = {
  guide: "the card",
  [RECALL]: "rules of thumb, counting every card",
  expert: "a learned value of each position",
};

interface Chapter {
  readonly title: string;
  readonly sections: Readonly<Record<string, Section>>;
}

async function studyGame<Position>(
  runs: Runs,
  question: Question<Position>,
  rules: readonly string[],
  more: Chapter["sections"] = {},
): Promise<Chapter> {
  const { game } = question;
  const ladder = ["greedy", "expert"];
  return {
    title: (await resolveGame(game)).game.title,
    sections: {
      [`When ${question.doing} is best`]: await askWhen(runs, question),
      "Where a plain player loses": await findLeaks(runs, { game, bot: "greedy", games: 500, prove: 3 }),
      ...more,
      "House rules": await weighVariants(runs, { game, rules, ladder, games: 1000 }),
      "A strategy on a card": await climbLadder(runs, { game, bots: LADDER, games: 10_000 }),
    },
  };
}

await makeStudy("duels", async (runs) => {
  const savings = await measureSavings(runs);
  const memory = { "What memory is worth": await sweepMemory(runs) };
  const chapters = [
    await studyGame(runs, GOLF_KNOCK, ["knockPenalty=10", "rounds=1"], memory),
    await studyGame(runs, GOLF_TAKE, ["lastTurn=true", "rounds=1"]),
    await studyGame(runs, SCAT_KNOCK, ["trips=none", "lives=1"]),
  ];
  return [
    "# How to win at Golf and Scat",
    ...chapters.flatMap(({ title, sections }) => [`**${title}**`, lessonList(Object.values(sections))]),
    "## Reading the tables",
    "A game is a whole match, and players who tie share the win. The best move is the best against the expert. `greedy` stands for a plain player: it remembers its own cards, and ignores everything else.",
    POINTS_LOST,
    SAME_DEALS,
    ...chapters.flatMap(({ title, sections }) => [
      `## ${title}`,
      ...Object.entries(sections).flatMap(([heading, { blocks }]) => [`### ${heading}`, ...blocks]),
    ]),
    ...(await measureTableSizes(runs)),
    "## What pairing and early stopping save",
    ...savings,
    ...(await methodBlocks("duels", ["golf4", "golf6", "scat"])),
  ];
});
