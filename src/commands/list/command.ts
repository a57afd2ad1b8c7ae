import { defineCommand } from "../define.js";
import { GAME_NAME } from "../options.js";

export const list = defineCommand({
  name: "list",
  about: "show the games, their switches, the bots and their parameters",
  options: { game: GAME_NAME },
  examples: ["list", "list golf4"],
  run: async ({ game }) => (await import("./games.js")).listGames(game),
});
