// The shipped strategy cards, which reports/guides has in words. scripts/guides.ts writes their numbers.
import { followGuide, golf4, golf4Guide, golf6, golf6Guide } from "cardlab/bot";

const GOLF4 = {
  unseen: 11,
  unseenLast: 4,
  bar0: 13,
  bar2: 5,
  bar3: 4,
  bar4: 3,
  bar6: 3,
  far: 4,
  lowThrow: 5,
  thrown: -6,
  safe: 8,
  lost: -22,
  wait: 3,
  take0: 2,
  take3: 2,
  take5: 4,
  take7: 5,
  take9: 9,
};

const GOLF6 = {
  down1: 7,
  down2: 7,
  down3: 9,
  down4: 9,
  cap1: 10,
  cap2: 9,
  cap3: 7,
  cap4: 6,
  court1: 14,
  court2: 11,
  court3: 8,
  court4: 7,
  oneDown: 0,
  blindColumn: 1,
  lowCard: 2,
  settled: -1,
  take0: 1,
  take5: 4,
  take7: 6,
  take9: 8,
  feed: 12,
  out1: -5,
  out2: -2,
  out3: 0,
  out4: 1,
  theirDown: 9,
  losing: 5,
};

export const guideGolf4 = /* @__PURE__ */ followGuide(golf4, golf4Guide, GOLF4);
export const guideGolf6 = /* @__PURE__ */ followGuide(golf6, golf6Guide, GOLF6);
