// What Scoundrel strategies are built from. All of this is public through `cardlab/bot`.
export { forgetfulPlayer, searchingPlayer, temperatureFor } from "./planners.js";
