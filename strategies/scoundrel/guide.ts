// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scoundrel, scoundrelGuide } from "cardlab/bot";

const SCOUNDREL = {
  lowHealth: 15,
  lastHealth: 5,
  edge: 2,
  span: 3,
  countFrom: -2,
  countReach: 12,
  monster2: 0,
  monster4: 4,
  monster6: 6,
  monster7: 7,
  monster8: 10,
  monster9: 12,
  monster10: 16,
  monster11: 20,
  monster12: 24,
  monster13: 28,
  monster14: 32,
  hit: 0,
  potion: 3,
  potionPlus: 5,
  spare: 7,
  sparePlus: 2,
  overlap: 4,
  fledWeapon: 5,
  flee: -14,
  armed: 4,
  crowd: -6,
  glut: -5,
};

export default /* @__PURE__ */ followGuide(scoundrel, scoundrelGuide, SCOUNDREL);
