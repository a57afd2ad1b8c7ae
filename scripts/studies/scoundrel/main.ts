// Makes reports/scoundrel/ again: node dist/scripts/studies/scoundrel/main.js [WORKERS] [SCALE]
import { askWhen } from "../decisions.js";
import { climbLadder } from "../ladder.js";
import { findLeaks, POINTS_LOST } from "../leaks.js";
import { lessonList, makeStudy, methodBlocks } from "../study.js";
import { SAME_DEALS, weighVariants } from "../variants.js";
import { FLEEING } from "./fleeing.js";
import { checkGrades } from "./grades.js";
import { solveDeals } from "./solved.js";

const game = "scoundrel";
const EXPERT = "expectimax:depth=0";

await makeStudy(game, async (runs) => {
  const solved = await solveDeals(runs);
  const grades = await checkGrades(runs);
  const fleeing = await askWhen(runs, FLEEING);
  const leaks = await findLeaks(runs, { game, bot: "casual", games: 600, prove: 3 });
  const variants = await weighVariants(runs, {
    game,
    rules: ["wear=loose", "potions=any", "health=15", "flee=never"],
    ladder: ["greedy", EXPERT],
    games: 4000,
  });
  const ladder = await climbLadder(runs, {
    game,
    bots: {
      greedy: "a rule of thumb, with no memory",
      guide: "the card",
      casual: "good judgement with slips, and no memory of fled cards",
      [EXPERT]: "the expert's judgement and perfect memory, and a search only of the last cards",
    },
    games: 20_000,
  });
  return [
    "# How to win at Scoundrel",
    lessonList([fleeing, leaks, ladder, variants, solved, grades]),
    "## When to flee",
    ...fleeing.blocks,
    "## Where an ordinary player loses",
    `\`casual\` is a model of an ordinary player. ${POINTS_LOST}`,
    ...leaks.blocks,
    "## A strategy on a card",
    ...ladder.blocks,
    "Searching in every room, `expectimax` wins a little more: see [Scoundrel's bots](../../docs/scoundrel-bots.md).",
    "## House rules",
    SAME_DEALS,
    ...variants.blocks,
    "## How much the deal matters",
    ...solved.blocks,
    ...grades.blocks,
    ...(await methodBlocks(game, [game])),
  ];
});
