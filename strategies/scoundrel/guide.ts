// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scoundrel, scoundrelGuide } from "cardlab/bot";

const SCOUNDREL = {
  lowHealth: 13,
  lastHealth: 4,
  edge: 3,
  span: 3,
  countFrom: -1,
  countReach: 12,
  monster2: 1,
  monster4: 4,
  monster6: 6,
  monster7: 8,
  monster8: 10,
  monster9: 12,
  monster10: 16,
  monster11: 19,
  monster12: 23,
  monster13: 26,
  monster14: 29,
  hit: 0,
  potion: 3,
  potionPlus: 3,
  spare: 7,
  sparePlus: 4,
  overlap: 5,
  fledWeapon: 6,
  flee: -12,
  armed: 4,
  crowd: -7,
  glut: -4,
};

export default /* @__PURE__ */ followGuide(scoundrel, scoundrelGuide, SCOUNDREL);
