// What Scoundrel strategies are built from. All of this is public through `cardlab/bot`.
export { forgetfulPlayer, playerAtSkill, temperatureFor } from "./dial.js";
export { searchingPlayer } from "./search-planner.js";
