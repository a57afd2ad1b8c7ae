export { forgetfulPlayer, searchingPlayer } from "./planners.js";
