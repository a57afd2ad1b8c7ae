// A bot in an app's match is asked at the end of a transcript, so it gets the very views and events that it was
// measured with.
import { Cursor } from "../../core/cursor.js";
import type { GameEvent } from "../../core/events.js";
import type { AnyGame } from "../../core/game.js";
import type { LoggedPlay } from "../../core/kit/logs.js";
import { seatedAlone } from "../../core/referee.js";
import type { Bot } from "../../core/strategy.js";

/** Gives the move of `bot`, in notation, for each longer transcript of one match. */
export function hostBot(game: AnyGame, rules: object, bot: Bot): (soFar: LoggedPlay) => string {
  const cursor = new Cursor(game, rules, { tracks: false });
  const choose = bot.choose.bind(bot);
  let told = 0;
  return (soFar) => {
    // Its guesses may have changed, so the match is played from its start. The bot hears only what is new to it.
    let heard = 0;
    const observe = (event: GameEvent): void => {
      if (heard++ < told) return;
      bot.memory?.observe(event);
      bot.observe?.(event);
    };
    cursor.seek({ ...soFar, seed: 0 }, undefined, seatedAlone({ observe, choose }, soFar.logged.seat));
    told = heard;
    return game.formatMove(cursor.ask());
  };
}
