import { defineCommand } from "../define.js";
import { GAME_NAME } from "../options.js";

export const list = defineCommand({
  name: "list",
  about: "show the games, their switches, the bots and their parameters",
  options: { game: GAME_NAME },
  examples: ["list", "list golf4"],
  async run({ game }) {
    const { listGames } = await import("./analysis.js");
    const { gameText, overviewText } = await import("./present.js");
    const games = await listGames(game);
    return { result: { games }, text: game === undefined ? overviewText(games) : gameText(games[0]) };
  },
});
