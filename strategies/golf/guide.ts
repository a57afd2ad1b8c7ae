// The shipped strategy cards, which reports/guides has in words. scripts/guides.ts writes their numbers.
import { followGuide, golf4, golf4Guide, golf6, golf6Guide } from "cardlab/bot";

const GOLF4 = {
  unseen: 11,
  unseenLast: 6,
  bar0: 14,
  bar2: 5,
  bar3: 4,
  bar4: 4,
  bar6: 4,
  far: 3,
  lowThrow: 4,
  thrown: -7,
  wait: 2,
  take0: 1,
  take3: 2,
  take5: 4,
  take7: 6,
  take9: 9,
};

const GOLF6 = {
  down1: 8,
  down2: 8,
  down3: 9,
  down4: 9,
  cap1: 9,
  cap2: 9,
  cap3: 6,
  cap4: 6,
  court1: 12,
  court2: 10,
  court3: 7,
  court4: 6,
  lowCard: 2,
  settled: -1,
  take0: 2,
  take5: 3,
  take7: 5,
  take9: 8,
  feed: 12,
  out1: -4,
  out2: -1,
  out3: 0,
  out4: 0,
};

export const guideGolf4 = /* @__PURE__ */ followGuide(golf4, golf4Guide, GOLF4);
export const guideGolf6 = /* @__PURE__ */ followGuide(golf6, golf6Guide, GOLF6);
